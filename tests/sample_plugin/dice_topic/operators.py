"""Follow-through for the gain. Stored exams hold this name."""

OPERATORS = {"after_fee": lambda payoff, fee: payoff - fee}
