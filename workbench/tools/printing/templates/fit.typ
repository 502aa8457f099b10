// Measures the cards, for `typesetter.py` to read back.

#import "card.typ": fit, house-style
#show: house-style
#context [#metadata(json("data.json").map(fit)) <faces>]
