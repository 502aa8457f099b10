"""The English renderer: checked rules become the structures of `grammar`, which `realiser` turns into words.

All word order and inflection is in `realiser`; the built-in phrases' own words are in `expressions`,
`statements` and `clauses`.
"""
