title: "{title}: class report"
feedback: "{title}: feedback"
standing: {final: Final, provisional: Provisional, blank: No answers, absent: Absent}
figure: {sat: Sat the exam, mean: Mean, median: Median, lowest: Lowest, highest: Highest}
out_of: Out of {most}
to_review: "{count} items in review.csv need a look. The first of them:"
to_review_one: "One item in review.csv needs a look:"
review: To review
place: "{file}, row {row}"
scores: Scores
band: "{low} to {high}: {count}"
parts: Parts
parts_note: Difficulty is the mean share of the marks earned, so a low figure is a hard part. Discrimination is the correlation of a part with the rest of the exam; under 0.2, the part does little to tell strong students from weak ones.
head:
  part: Part
  question: Question
  points: Points
  difficulty: Difficulty
  discrimination: Discrimination
  blank: Blank
  problem: Problem
  mistake: Mistake
  students: Students
  student: Student
  variant: Variant
  score: Score
  status: Status
  own: Own key
  other: Other variant
  theirs: Its key
  where: Where
  cause: Cause
void: Void
mistakes: Commonest mistakes
no_mistakes: No answer matched a known mistake.
lookalikes: Sheets that fit another variant's key
lookalikes_note: These sheets would score much more against another variant's key than against their own. That is a fact to look into, not a finding. Swapped sheets and rows keyed in on the wrong line look the same.
no_lookalikes: None was found.
students: Students
unlisted: "{count} more are in grades.csv."
provisional: This score is provisional until your instructor has looked at the sheet.
yours: Your answer
key: Right answer
no_answer: (none)
status:
  right: Right
  partial: Partly right
  wrong: Wrong
  followed: Follows from your earlier answer
  blank: Not answered
  unreadable: Could not be read; not marked yet
  by_hand: Not marked yet
  bad_mark: Not marked yet
  given: Marked by hand
mistake: "Likely mistake:"
or_mistake: "Or:"
worked: Worked solution
