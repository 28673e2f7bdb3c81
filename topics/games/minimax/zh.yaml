title: 极大极小搜索
summary: 求博弈树各节点的倒推值和最佳走步。
