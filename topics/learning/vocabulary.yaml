# Words that an answer may hold. model/kinds/vocabulary.py says where each sort may stand.
units: [parameter, parameters]
before_option: [class, 类别]
after_option: [类]
key_variables: [k]
key_prefixes: [dL / d, ∂L / ∂, dL / ∂, ∂L / d]
