"""Dice notation by example, as `/help dice` shows it."""

NOTATION = {
    "d20+5 >= 15": "a question. Also `>` `<` `<=` `=` `!=`",
    "2d6; d12": "rolls side by side",
    "d20adv": "advantage; `d20dis` disadvantage",
    "4d6kh3": "keep the highest 3. Also `kl`, and `dh` `dl` to drop",
    "2d6ro1": "reroll 1s once; `rr1` until they stand",
    "3d6!": "explode; `!!` into the same die, `!>=5` on 5 or more",
    "7d10cs>=8": "count successes; add `f1` to subtract 1s",
    "4dF": "Fate dice; `d%` percentile; `d{0,0,1,2}` your own faces",
    "6x(4d6kh3)kh1": "the best of six rolls",
}
