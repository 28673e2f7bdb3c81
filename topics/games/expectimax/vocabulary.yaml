# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
forms: [formula]
