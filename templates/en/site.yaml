name: AI practice
language: English
dark: Dark mode
actions: Actions
cancel: Cancel
tab: {practice: Practise, topics: Topics, exam: Mock exam, paste: Explain, progress: Progress}
not_secret: This site is for practice. Its answers are not secret, and its marks count for nothing.
kept: Your progress stays in this browser. It is sent to nobody.
not_kept: This browser is not keeping your progress. Export it under Progress before you leave.
no_script: This site needs JavaScript. Allow it, or open the site in another browser.
# The tutor's state
starting: The tutor is starting…
starting_now: The tutor is starting. You can begin to answer.
waiting: One moment…
loading_library: This problem needs the algebra library, which takes a few seconds to load.
not_loaded: The tutor could not start. Check your connection, or update your browser.
needs_host: This site cannot run from a file. Put it on a web host, or run “quizgen site --serve”.
needs_network: This problem needs a download that has not been made yet. Try it again when you are online.
reload: Try again
fault: Something went wrong in the tutor. Your progress is safe. Please try another problem.
cannot_show: This problem cannot be shown
to_topics: Choose a topic
# Topics
choose_topic: Choose a topic
weakest: Practise my weakest topics
mix_chapter: Mix these
mixed: Mixed practice, weakest first
chapter: {own: From your instructor}
pool: A set of questions
pool_named: "Questions: {name}"
pool_size: One of {count} questions each time.
fixed: The same problem each time.
your_course: Your course's rules
course_name:
  default: No particular course
  aima3: AIMA, 3rd edition
  aima4: AIMA, 4th edition
  cs188: Berkeley CS 188
  cs50: Harvard CS50 AI
  open-closed: OPEN and CLOSED tables
# A problem
mode: How to answer
whole: At once
by_steps: Step by step
level_label: Level
automatic: automatic
automatic_now: "auto: {level}"
problem: The problem
rules: Rules
reminders: Reminders
working: Room for working (not marked)
pick: Choose a part, then tap or click on the figure.
pick_one: To answer {part}, tap or click on the figure.
yes_instead: "Yes"
pin: Keep the problem in sight
zoom_out: See the whole figure
zoom_in: Zoom in
scroll_on: ← Scroll →
cut: Tap or click a branch to cut it.
undo: Take back the last name
undo_part: Take back the last name of part {part}
check: Check
hint: Hint
another_hint: Another hint
no_hint: There are no more hints. Try “Step by step”, or look at the answer.
no_step_hint: There are no more hints for this step. Try an answer, or choose “Show the answer”.
show: Show the answer
show_model: Show a model answer
nothing_to_check: Give an answer first.
nothing_new: Change an answer first.
tries_left: You have {count} more tries. Only your first answer counts for marks.
tries_left_one: You have one more try.
answer: "Answer:"
model_answer: "A model answer (not marked):"
first_try: "first try: {marks}"
give_up: Give up and see the solution
skip: Skip this problem
again: Do this problem again
copy_link: Copy a link to it
link_copied: The link is copied. It opens this same problem.
link_in_bar: Copy the address of this page. It opens this same problem.
next: Next problem
result:
  full: Full marks. Well done!
  most: A good part of it is right. The solution shows the rest.
  mended: You have now got every part right. Only first answers count for marks, so try another problem.
  little: Go through the solution, and then try another.
solution: Solution
empty_list: (empty)
in_full: In full
answers: Answers
step: Step {number} of {steps}
step_label: Step
your_answer: "Your answer:"
right_steps: The {count} steps that you got right
right_steps_one: The step that you got right
back: ← Back
forward: Next →
exam:
  title: Mock exam
  intro: You get new problems and a time limit, with no hints and no checking. When you hand in, or when the time is up, you see your marks and the solutions.
  scope: Topics
  paper: Your instructor's whole paper
  all: All topics
  count: Problems, at most
  make: Make my exam
  making: Making your exam…
  ready: Your exam has {count} problems, and you have {minutes} minutes. The clock runs on if you leave the page.
  ready_one: Your exam has one problem, and you have {minutes} minutes. The clock runs on if you leave the page.
  start_clock: Start
  time_left: Time left
  problem: Problem {number}
  next: Next
  hand_in: Hand in
  hand_in_question: Hand in your answers now?
  blank_question: "{count} parts have no answer yet: {parts}. Hand in anyway?"
  blank_question_one: Part {parts} has no answer yet. Hand in anyway?
  unopened_question: You have not opened problem {number} yet. Hand in anyway?
  abandon: Leave this exam
  abandon_question: Leave this exam? Its answers will be erased without being marked.
  marks: Your marks
  time_up: The time was up, so your answers were handed in.
  review: Open a problem to see your mistakes and its solution. Parts that ask for an explanation are not marked.
  back: Back to my marks
  another: Take another exam
paste:
  title: Explain a textbook problem
  intro: Start from an example, and change it into your problem.
  label: Your problem
  example: {tree: Game tree, chance: Chance nodes, graph: Graph search, puzzle: 8-puzzle, constraints: Constraints, network: Bayesian network}
  how: "The first line names the algorithm. For a tree: minimax, alphabeta or expectimax. For a graph: bfs, dfs, ucs, greedy, astar, ids or idastar. If the edges go both ways, add the line “directed: false”."
  try: Try it myself
  explain: Explain it
  empty: Write a problem first, or choose an example.
  one_only: Paste one problem at a time.
  name: Your text
  replace: Replace
  replace_question: Replace what you have written with the example?
  another: Explain another
progress:
  title: Your progress
  nothing: You have not answered a problem yet. Your mastery of each topic will appear here.
  summary: You have tried {tried} of {all} topics. The weakest come first. Mastery reaches 100% only with hard problems.
  tried: "{count} problems"
  tried_one: 1 problem
  next: "next level: {level}"
  mend: Mistakes to mend
  practise: Practise this
  replay: Do that problem again
  file: Keep it or move it
  file_intro: Export your progress to keep it safe, or to go on in another browser. Loading a file adds to what is here.
  export: Export
  load: Load a file
  loaded: "{count} problems were added to your progress."
  loaded_one: 1 problem was added to your progress.
  bad_file: That is not a progress file from this site. Nothing was changed.
  erase: Erase all
  erase_question: Erase all your progress and unfinished work from this browser?
