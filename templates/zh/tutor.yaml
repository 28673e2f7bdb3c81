welcome: 请输入答案，或输入命令：提示 hint、看图 figure、约定 rules、分步 steps、答案 show、跳过 skip、帮助 help、退出 quit。
quick_commands: 可输入：看图、约定、提示、帮助
difficulty: 难度：{level}
level: {easy: 容易, medium: 中等, hard: 较难}
replay: 重做本题：{command}
question: "{prompt}（{points}）"
by_box: 也可以直接按回车键，逐格填写。
empty_box: 直接按回车键表示留空。
written: 本小题不计分。请先思考，再按回车键对照参考答案。
empty: 请输入答案，或输入：提示、答案、跳过、帮助、退出。
ask_again: "{cause}请重新输入，不扣分。"
hint: 提示：{hint}
no_hint: 没有更多提示了。输入“分步”可逐步演算，输入“答案”可查看答案。
no_step_hint: 这一步没有更多提示了。可以试着作答，或输入“答案”。
already_steps: 现在已经是分步练习。
mark:
  right: 正确。
  followed: 与答案不符，但由你前面的结果推得无误，照常给分。
  partial: 部分正确（{share}）。
  wrong: 不正确。
  blank: 未作答。
  unreadable: 无法识别。{cause}
mistake: 可能的错因：{title}。
and_mistake: 同时还有：{title}。
or_mistake: 也可能是：{title}。
wrong_boxes: 请检查：{boxes}。
missing: 漏了 {count} 个。
missing_one: 漏了 1 个。
extra: 多写了 {count} 个。
extra_one: 多写了 1 个。
right_so_far: 到 {names} 为止是正确的。
more_digits: 结果接近，但保留的位数太少。
again: 请再试一次，或输入“提示”“答案”。
mend: 请再试一次。填对的格子已保留，只需按上述次序重填其余各格；按回车键可逐格填写。
unfinished: 还有空格未填，暂不评分。请填完再检查；若再次检查，则按现有答案评分。
should_be: 应为 {answer}。
answer_is: 答案是 {answer}。
quoted: “{answer}”
answer: 答案：
model_answer: 参考答案（不计分）：
solution: 解答
go_on: 按回车键做下一小题。
next: 本题得分 {score}。按回车键做下一题，或输入“退出”。
score: 总分：{score}
command:
  hint: {word: 提示, does: 给出提示，一条比一条具体（hint）。}
  figure: {word: 看图, does: 重新显示题目（figure）。}
  rules: {word: 约定, does: 重新显示题干和约定（rules）。}
  steps: {word: 分步, does: 逐步演算一遍，再回到本小题（steps）。}
  show: {word: 答案, does: 查看本小题的答案（show）。}
  skip: {word: 跳过, does: 跳到下一小题（skip）。}
  help: {word: 帮助, does: 显示本表（help）。每小题只按第一次作答计分。}
  quit: {word: 退出, does: 结束练习，进度会保存（quit）。}
chapter: {search: 搜索, games: 博弈, constraints: 约束满足, uncertainty: 不确定性推理与决策, learning: 机器学习, review: 复习, plugins: 插件}
menu:
  choose: 请输入编号（如 2 或 1-5）或章名来选择题型；直接按回车键则综合练习，薄弱的题型优先。当前课程：{course}（输入“课程”可更改）。
  unknown: 没有这个题型。请输入 1 至 {last} 的编号，或输入“退出”。
course:
  word: 课程
  current: 课程：{course}
  choose: 各门课程的约定不同，答案也随之不同。请输入编号或名称，所选课程会被记住；直接按回车键则仍用 {course}。
  unknown: 没有这门课程。请输入 1 至 {last} 的编号，或直接按回车键。
  default: 不指定课程。搜索在取出节点时进行目标测试；A* 找到代价更小的路径时重新扩展节点；α–β 先更新界值，再判断是否剪枝。
  aima3: Russell 与 Norvig 教材第 3 版。广度优先搜索在生成节点时进行目标测试；已扩展的节点不再扩展；α–β 先判断是否剪枝，再更新界值。
  aima4: Russell 与 Norvig 教材第 4 版。广度优先搜索在生成节点时进行目标测试；找到更优路径后，代价较大的记录仍留在 OPEN 表中，还会再次被取出。
  cs188: 伯克利 CS 188。节点可以多次入队，但只扩展一次；α–β 先判断是否剪枝，再更新界值。
  cs50: 哈佛 CS50 AI。已入队或已扩展的节点不再入队；深度优先搜索先尝试最后一个后继。
  open-closed: 国内教材。搜索使用 OPEN 表和 CLOSED 表；单调的 h 沿边不增；α–β 中 MAX 节点返回其 α 值，MIN 节点返回其 β 值。
progress:
  nothing: 还没有练习记录。运行“quizgen self-check --lang zh”即可开始。
  topic: 题型
  mastery: 掌握程度
  tried: 已做
  level: 下一题
  mend: "{topic} 中有待纠正的错误："
