welcome: 请输入答案，或输入命令：提示 hint、看图 figure、分步 steps、答案 show、跳过 skip、帮助 help、退出 quit。
difficulty: 难度：{level}
level: {easy: 容易, medium: 中等, hard: 较难}
replay: 重做本题：{command}
question: "{prompt}（{points}）"
boxes: 待填：{boxes}。
by_box: 也可以直接按回车键，逐格填写。
each_box: 每格填 {slots}（∞ 可写作 inf）。
empty_box: 直接按回车键表示留空。
written: 本小题不计分。请先思考，再按回车键对照参考答案。
empty: 请输入答案，或输入：提示、答案、跳过、帮助、退出。
ask_again: "{cause}请重新输入，不扣分。"
hint: 提示：{hint}
no_hint: 没有更多提示了。输入“分步”可逐步演算，输入“答案”可查看答案。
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
again: 请再试一次，或输入“提示”“答案”。
mend: 请再试一次。填对的格子已保留，只需重填其余各格；按回车键可逐格填写。
should_be: 应为 {answer}。
answer: 答案：
model_answer: 参考答案（不计分）：
solution: 解答
next: 本题得分 {score}。按回车键做下一题，或输入“退出”。
score: 总分：{score}
command:
  hint: {word: 提示, does: 给出提示，一条比一条具体（hint）。}
  figure: {word: 看图, does: 重新显示题目（figure）。}
  steps: {word: 分步, does: 逐步演算一遍，再回到本小题（steps）。}
  show: {word: 答案, does: 查看本小题的答案（show）。}
  skip: {word: 跳过, does: 跳到下一小题（skip）。}
  help: {word: 帮助, does: 显示本表（help）。每小题只按第一次作答计分。}
  quit: {word: 退出, does: 结束练习，进度会保存（quit）。}
chapter: {search: 搜索, games: 博弈, learning: 机器学习, review: 复习, plugins: 插件}
menu:
  choose: 请输入编号（如 2 或 1-5）或章名来选择题型；直接按回车键则综合练习，薄弱的题型优先。
  unknown: 没有这个题型。请输入 1 至 {last} 的编号，或输入“退出”。
progress:
  nothing: 还没有练习记录。运行“quizgen self-check --lang zh”即可开始。
  topic: 题型
  mastery: 掌握程度
  tried: 已做
  level: 下一题
  mend: "{topic} 中有待纠正的错误："
