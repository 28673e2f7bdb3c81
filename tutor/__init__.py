"""The tutor's logic, with no input or output. A front end shows what it returns.

`Practice` is a whole run and `Lesson` one problem. Both are a `Conversation`.
"""
