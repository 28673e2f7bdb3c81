units: [coin, coins, 元]
