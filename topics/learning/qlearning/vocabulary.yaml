# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
labels: [Q, t=, π, pi, policy, action, 策略, 动作]
forms: [result_only]
