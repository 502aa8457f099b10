"""Cards, scenario sheets and a rules reference for paper, worded from the rules that run."""
