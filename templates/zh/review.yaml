not_a_table: 此文件不是 CSV 文件或工作簿，未读取。
no_header: 此工作表没有本次考试的表头，未读取。
unknown_column: 此列不对应任何小题，或与另一列重复，未评分。
unknown_part: 试卷中没有这道小题，此行未评分。
long_row: 此行的单元格多于表头，答案可能错位。含逗号的答案请加引号。
by_name: 该生是按姓名而不是按学号找到的。
two_students: 此行还出现了 {other}，已按第一个学号列评分。
others_code: 这是 {other} 的试卷编号。已按该生本人的试卷评分；若该生确实用了另一份试卷，请在 overrides.csv 中注明。
own_code_used: 没有这个试卷编号，已按试卷 {other} 评分。
not_the_owner: 名单中没有这个学号，而这份试卷属于另有答卷的 {other}。成绩暂记在所填的学号下，请在此文件中更正。
mistyped_id: 名单中没有这个学号，已记在这份试卷的考生 {other} 名下，请在此文件中更正学号。
unknown_student: 名单中没有该生，此行未评分。
ambiguous_id: 不计前导零和大小写时，此学号对应多名学生，此行未评分。
no_code: 此行既没有名单中的学号，也没有试卷编号，未评分。
near_code: 没有这个试卷编号，与之仅差一处的是 {other}。此行未评分。
unknown_code: 没有这个试卷编号，此行未评分。
repeated: 重复提交，以最后一次为准，即 {file} 的第 {row} 行。
unreadable: "{part} 的答案无法识别，暂未给分。{cause}"
to_mark: "{part} 需要人工评分。{cause}"
bad_mark: 这不是 0 到 {most} 之间的分数。
blank: 此行没有任何答案，暂记 0 分，不计入统计，也不导出到成绩册。若该生缺考，请在此行填写“缺考”。
unused_override: 没有该生的答卷，这条改分记录未生效。
above_header: 此行位于表头之上，未评分。
missing_columns: 没有 {parts} 对应的列，这些小题暂记 0 分。
replaced: 该生换过试卷，而此行没有试卷编号，已按新试卷 {other} 评分。
