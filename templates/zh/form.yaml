intro: 请直接在本页作答。答完后点击页末的“保存答案”，并提交所保存的文件。
no_script: 浏览器未运行本页的脚本，无法暂存或保存答案。请换用其他浏览器打开，或打印后作答。
how:
  values: 每格填一项。
  slots: 每格的每一行填一个数。
  options: 每格从 {options} 中选一项。
  optional: 不适用的格子留空。
  drawing: 如需录入一棵树，请每行写一个节点，子节点缩进写在父节点下方。
  picks: 点击分支即可将其剪去，再次点击则恢复。结果会自动填入 {part}，也可以在该处直接输入。
  keys: 使用键盘时，按 Tab 键进入树，用方向键移动，按空格键剪枝。
prune: 剪去通向 {node} 的分支
insert: 输入 {sign}
none_applies: 各格均不适用
clear_choice: 清除
clear_choice_of: 清除 {part}
save: 保存答案
clear: 清空本卷
# The script fills in these.
live:
  kept: 作答内容会自动暂存在本浏览器中。
  not_kept: 本浏览器无法暂存作答内容，关闭或刷新页面前请先保存答案。
  progress: 共 {all} 小题，已答 {done} 小题。
  need_student: 请先填写学号，再保存。
  saved: 已保存为 {file}，请提交该文件。
  changed: 保存后答案又有改动，请重新保存。
  unfinished: "{cell} 未填完整，该格将不予评分。"
  odd: "{cell}：“{text}”不像是一个数，请改正，否则整张表可能无法识别。"
  check: 请检查以下各项，然后重新保存：
  confirm_clear: 确定清空本卷已填写的全部内容吗？
