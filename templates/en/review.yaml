not_a_table: This file is not a CSV file or a workbook, and was not read.
no_header: This sheet has no header row for this exam, and was not read.
unknown_column: This column is not a part of the exam, or repeats one. It was not marked.
unknown_part: The exam has no such part. This row was not marked.
long_row: This row has more cells than the header, so its answers may be in the wrong columns. Put quotes round an answer that holds commas.
by_name: The student was found by name, not by id.
two_students: This row also names {other}. It was marked for the student in the first id column.
others_code: This is the code of {other}'s variant. The row was marked against the student's own; if they sat the other, say so in overrides.csv.
own_code_used: No variant has this code. The row was marked against variant {other}.
not_the_owner: This id is not on the roster, and the variant is that of {other}, who has another row. The marks stand under the id as typed; correct it in this file.
mistyped_id: This id is not on the roster. The row was marked for {other}, whose variant it is; correct the id in this file.
unknown_student: This student is not on the roster. The row was not marked.
ambiguous_id: Without its leading zeros or letter case, this id fits several students. The row was not marked.
no_code: The row names no student of the exam and no variant, and was not marked.
near_code: No variant has this code; one slip away is {other}. The row was not marked.
unknown_code: No variant has this code. The row was not marked.
repeated: A repeated submission. The latest counts, which is row {row} of {file}.
unreadable: "{part} is unreadable, and has no mark yet. {cause}"
to_mark: "{part} needs a mark by hand. {cause}"
bad_mark: This is not a mark from 0 to {most}.
blank: This row has no answers. It scores 0, and is left out of statistics and gradebooks. If the student was absent, write “absent” in it.
unused_override: No marked sheet belongs to this student, so the override was not used.
above_header: This row is above the header, and was not marked.
missing_columns: There is no column for {parts}, which therefore score 0 for now.
replaced: This student's variant was replaced, and the row gives no code. It was marked against the new variant, {other}.
