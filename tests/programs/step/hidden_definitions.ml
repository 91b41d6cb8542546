let base = 1
let step n = n + base
let rec count n = if n = 0 then abs (-7) else step (count (n - 1))
let old = fun () -> count 2
let base = 100
let step = "not a function"
let count = 0
let abs = 3
let ( + ) a b = a * b
;; old () + base
