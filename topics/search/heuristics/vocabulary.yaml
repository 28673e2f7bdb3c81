# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
parts:
  dominance:
    forms: [comparison]
    labels: [other, 两者, 二者, 另一个, 对方, 更]
    symbols:
      [[dominates, ">"], [dominate, ">"], [dominant, ">"], [better, ">"], [more informed, ">"],
       [better than, ">"],
       [dominated by, "<"], [占优, ">"], [占优于, ">"], [优于, ">"], [更优, ">"], [支配, ">"], [比, ">"],
       [都不, neither], [均不, neither], [互不, neither],
       [都不是, neither], [没有, neither], [neither one, neither]]
