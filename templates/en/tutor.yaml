welcome: "Type an answer, or: hint, figure, rules, steps, show, skip, help, quit."
quick_commands: "Type: figure, rules, hint, help"
difficulty: "Level: {level}"
level: {easy: easy, medium: medium, hard: hard}
replay: "Replay: {command}"
question: "{prompt} [{points}]"
by_box: Or press Enter to fill in the boxes one by one.
empty_box: Enter leaves a box empty.
written: This part is not scored. Think it through, then press Enter to compare.
empty: "Type an answer, or: hint, show, skip, help, quit."
ask_again: "{cause} Please type it again; this costs nothing."
hint: "Hint: {hint}"
no_hint: There are no more hints. Type “steps” to work through it, or “show” for the answer.
no_step_hint: There are no more hints for this step. Try an answer, or type “show”.
already_steps: You are already going step by step.
mark:
  right: Right.
  followed: Not the answer, but it follows from your earlier one, so it earns its marks.
  partial: Partly right ({share}).
  wrong: Not right.
  blank: No answer.
  unreadable: "Could not be read. {cause}"
mistake: "Likely mistake: {title}."
and_mistake: "And also: {title}."
or_mistake: "Or: {title}."
wrong_boxes: "Look again at: {boxes}."
missing: Your answer leaves out {count} items.
missing_one: Your answer leaves out one item.
extra: Your answer has {count} items that do not belong.
extra_one: Your answer has one item that does not belong.
right_so_far: It is right as far as {names}.
more_digits: It is close, but it has too few digits.
again: Try again, or type “hint” or “show”.
mend: Try again. Your right boxes are kept, so type only the others, in that order, or press Enter.
unfinished: Some boxes are still empty, so this is not marked yet. Fill them in, or check again to have it marked as it is.
should_be: It should be {answer}.
answer_is: The answer is {answer}.
quoted: “{answer}”
answer: "The answer:"
model_answer: "A model answer (not scored):"
solution: Solution
go_on: Press Enter for the next question.
next: "That problem: {score}. Press Enter for the next, or type “quit”."
score: "Score: {score}"
command:
  hint: {word: hint, does: "A hint; each says more than the last."}
  figure: {word: figure, does: Draw the problem again.}
  rules: {word: rules, does: "Show the problem's text and rules again."}
  steps: {word: steps, does: "Work through the algorithm, then come back to this question."}
  show: {word: show, does: Show the answer to this question.}
  skip: {word: skip, does: Go on to the next question.}
  help: {word: help, does: This list. Only your first answer to a question is scored.}
  quit: {word: quit, does: Stop. Your progress is kept.}
chapter: {search: Search, games: Games, constraints: Constraints, uncertainty: Uncertainty, learning: Learning, review: Review, plugins: Plug-ins}
menu:
  choose: >-
    Pick topics by number (2 or 1-5), name or chapter. Enter alone mixes them all, your weakest
    first. Course: {course} (type “course” to change it).
  unknown: That is not a topic. Type a number from 1 to {last}, or “quit”.
course:
  word: course
  current: "Course: {course}"
  choose: >-
    Courses differ in their rules, and so in their answers. Pick yours by number or name; it is
    remembered. Enter alone keeps {course}.
  unknown: That is not a course. Type a number from 1 to {last}, or press Enter.
  default: >-
    No particular course. A search tests for the goal when it takes a node, and A* reopens a node
    that it reaches more cheaply. α–β updates a bound, then tests for a cut.
  aima3: >-
    Russell and Norvig, 3rd edition. BFS tests for the goal when it generates a node. No node is
    reopened. α–β tests for a cut before it updates a bound.
  aima4: >-
    Russell and Norvig, 4th edition. BFS tests for the goal when it generates a node. When a
    cheaper path is found, the dearer entry stays in the frontier and is taken again.
  cs188: >-
    Berkeley CS 188. A node may be queued many times, but is expanded only once. α–β tests for a
    cut before it updates a bound.
  cs50: >-
    Harvard CS50 AI. A node that is queued or expanded is not queued again. DFS tries the last
    successor first.
  open-closed: >-
    Chinese textbooks. Searches use OPEN and CLOSED tables. A monotone h never rises along an
    edge. In α–β, a MAX node returns its α and a MIN node its β.
progress:
  nothing: Nothing has been practised yet. Start with “quizgen self-check”.
  topic: Topic
  mastery: Mastery
  tried: Tried
  level: Next
  mend: "Mistakes to mend in {topic}:"
