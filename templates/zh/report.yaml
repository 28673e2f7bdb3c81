title: "{title}　成绩分析"
feedback: "{title}　答卷讲评"
standing: {final: 已定, provisional: 暂定, blank: 未作答, absent: 缺考}
figure: {sat: 实考人数, mean: 平均分, median: 中位数, lowest: 最低分, highest: 最高分}
out_of: 满分 {most} 分
to_review: review.csv 中有 {count} 项需要复核，前几项如下：
to_review_one: review.csv 中有 1 项需要复核：
review: 待复核
place: "{file} 第 {row} 行"
scores: 成绩分布
band: "{low} 至 {high} 分：{count} 人"
parts: 各小题分析
parts_note: 难度以平均得分率表示，数值越低，题目越难。区分度是该小题得分与其余各题总分的相关系数，低于 0.2 说明区分作用较弱。
head:
  part: 题号
  question: 题目
  points: 分值
  difficulty: 难度
  discrimination: 区分度
  blank: 未答
  problem: 大题
  mistake: 错误
  students: 人数
  student: 学生
  variant: 试卷
  score: 得分
  status: 状态
  own: 按本人试卷
  other: 另一份试卷
  theirs: 按该试卷
  where: 位置
  cause: 原因
void: 不计分
mistakes: 常见错误
no_mistakes: 没有答案与已知的典型错误相符。
lookalikes: 与另一份试卷的答案更吻合的答卷
lookalikes_note: 下列答卷若按另一份试卷评分，得分会高出许多。这只是有待核实的情况，并非结论；拿错试卷或录入时串行也会如此。
no_lookalikes: 未发现。
students: 学生成绩
unlisted: 其余 {count} 人见 grades.csv。
provisional: 此成绩为暂定成绩，以教师复核结果为准。
yours: 你的答案
key: 参考答案
no_answer: （未作答）
status:
  right: 正确
  partial: 部分正确
  wrong: 错误
  followed: 由你前面的结果正确推出
  blank: 未作答
  unreadable: 无法识别，暂未给分
  by_hand: 尚未评分
  bad_mark: 尚未评分
  given: 人工评分
mistake: 可能的错因：
or_mistake: 也可能是：
worked: 解题过程
