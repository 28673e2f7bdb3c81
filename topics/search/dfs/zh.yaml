title: 深度优先搜索
summary: 用栈进行搜索，求扩展次序、解路径及其代价。
method: 深度优先搜索
rule: "{frontier}是栈：刚生成的子节点放在表首，应先考察的排在最前。"
reason: 它位于栈顶
misses: 深度优先搜索不考虑代价。
