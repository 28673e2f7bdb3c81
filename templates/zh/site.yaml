name: 人工智能练习
language: 中文
dark: 深色模式
actions: 操作
cancel: 取消
tab: {practice: 练习, topics: 题型, exam: 模拟考试, paste: 例题讲解, progress: 学习进度}
not_secret: 本站仅供练习，答案不保密，得分不计入成绩。
kept: 学习进度只保存在本浏览器中，不会上传。
not_kept: 本浏览器无法保存进度。离开前请在“学习进度”中导出。
no_script: 本站需要 JavaScript。请启用它，或换一个浏览器打开。
starting: 正在加载批改程序……
starting_now: 正在加载批改程序，可以先作答。
waiting: 请稍候……
loading_library: 本题需要代数运算库，加载需要几秒钟。
not_loaded: 批改程序未能启动。请检查网络，或升级浏览器。
needs_host: 本站不能以本地文件的方式运行。请放到网站服务器上，或运行“quizgen site --serve”。
needs_network: 本题所需的文件尚未下载，请联网后再试。
reload: 重试
fault: 程序出错了，学习进度不受影响。请换一道题。
cannot_show: 无法显示这道题
to_topics: 选择题型
choose_topic: 选择题型
weakest: 练习我的薄弱题型
mix_chapter: 本章综合练习
mixed: 综合练习，薄弱题型优先
chapter: {own: 教师自编题}
pool: 题库
pool_named: 题库：{name}
pool_size: 每次从 {count} 道题中抽取一道。
fixed: 每次都是同一道题。
your_course: 所用课程的约定
course_name:
  default: 不指定课程
  aima3: AIMA 第 3 版
  aima4: AIMA 第 4 版
  cs188: 伯克利 CS 188
  cs50: 哈佛 CS50 AI
  open-closed: 国内教材（OPEN 表）
mode: 作答方式
whole: 整题作答
by_steps: 分步
level_label: 难度
automatic: 自动
automatic_now: 自动：{level}
problem: 原题
rules: 约定
reminders: 知识回顾
working: 草稿区（不计分）
pick: 先选小题，再在图上点击作答。
pick_one: 在图上点击，即可回答小题 {part}。
yes_instead: 是
pin: 把题目固定在上方
zoom_out: 查看全图
zoom_in: 放大
scroll_on: ← 左右滑动 →
cut: 点击分支即可剪枝。
undo: 撤销最后一项
undo_part: 撤销小题 {part} 的最后一项
check: 检查
hint: 提示
another_hint: 更多提示
no_hint: 没有更多提示了。可以试试“分步”，或查看答案。
no_step_hint: 这一步没有更多提示了。可以试着作答，或查看答案。
show: 查看答案
show_model: 查看参考答案
nothing_to_check: 请先作答。
nothing_new: 请先修改答案。
tries_left: 还可以再试 {count} 次。只按第一次作答计分。
tries_left_one: 还可以再试 1 次。
answer: 答案：
model_answer: 参考答案（不计分）：
first_try: 首次作答：{marks}
give_up: 放弃作答，查看解答
skip: 换一道题
again: 重做本题
copy_link: 复制本题链接
link_copied: 链接已复制，打开它就是这道题。
link_in_bar: 请复制本页的网址，打开它就是这道题。
next: 下一题
result:
  full: 满分，做得好！
  most: 做对了不少，其余的请看解答。
  mended: 各小题都已改正。只按第一次作答计分，再做一道试试。
  little: 先看一遍解答，再做一道试试。
solution: 解答
empty_list: （空）
in_full: 完整解答
answers: 答案
step: 第 {number} 步，共 {steps} 步
step_label: 步骤
your_answer: 你的答案：
right_steps: 做对的 {count} 步
right_steps_one: 做对的 1 步
back: 上一步
forward: 下一步
exam:
  title: 模拟考试
  intro: 限时完成一组新题，其间没有提示，也不能检查。交卷或时间用完后，可以查看得分和解答。
  scope: 范围
  paper: 教师的整套试卷
  all: 全部题型
  count: 最多题数
  make: 生成试卷
  making: 正在生成试卷……
  ready: 试卷共 {count} 道题，限时 {minutes} 分钟。离开本页后仍继续计时。
  ready_one: 试卷共 1 道题，限时 {minutes} 分钟。离开本页后仍继续计时。
  start_clock: 开始考试
  time_left: 剩余时间
  problem: 第 {number} 题
  next: 下一题
  hand_in: 交卷
  hand_in_question: 现在交卷吗？
  blank_question: 还有 {count} 个小题没有作答：{parts}。仍要交卷吗？
  blank_question_one: 小题 {parts} 还没有作答，仍要交卷吗？
  unopened_question: 第 {number} 题还没有看过，仍要交卷吗？
  abandon: 退出考试
  abandon_question: 要退出这次考试吗？已填的答案将被清除，不予评分。
  marks: 考试得分
  time_up: 时间已到，已自动交卷。
  review: 点击各题可查看错因和解答。简答题不计分。
  back: 返回考试得分
  another: 再考一次
paste:
  title: 例题讲解
  intro: 选一个示例，把它改成你要问的题目。
  label: 你的题目
  example: {tree: 博弈树, chance: 机会节点, graph: 图搜索, puzzle: 八数码, constraints: 约束满足, network: 贝叶斯网络}
  how: "第一行写算法的名称。博弈树可用 minimax、alphabeta、expectimax；图搜索可用 bfs、dfs、ucs、greedy、astar、ids、idastar。若是无向图，请加一行“directed: false”。"
  try: 自己先做
  explain: 查看讲解
  empty: 请先写入题目，或选一个示例。
  one_only: 每次只能粘贴一道题。
  name: 所贴内容
  replace: 替换
  replace_question: 要用示例替换你写的内容吗？
  another: 讲解另一道题
progress:
  title: 学习进度
  nothing: 还没有练习记录。做题之后，这里会显示各题型的掌握程度。
  summary: 共 {all} 个题型，已练习 {tried} 个，薄弱的排在前面。做对较难的题，掌握程度才能达到 100%。
  tried: 已做 {count} 道
  tried_one: 已做 1 道
  next: 下一题难度：{level}
  mend: 有待纠正的错误
  practise: 练习本题型
  replay: 重做错题
  file: 备份与迁移
  file_intro: 导出进度可以留作备份，也可以换一个浏览器继续练习。导入的记录会与现有记录合并。
  export: 导出
  load: 导入
  loaded: 已导入 {count} 道题的记录。
  loaded_one: 已导入 1 道题的记录。
  bad_file: 这不是本站导出的进度文件，现有记录未作改动。
  erase: 全部清除
  erase_question: 要清除本浏览器中的全部进度和未完成的作答吗？
