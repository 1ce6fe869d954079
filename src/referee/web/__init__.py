"""The game on the players' phones.

`server/` takes each request to `requests/`, which calls an action and answers with one of
`replies/`. `page/` is what the phones run. Beside them is what all three go by: the link's secret,
the identities in a snapshot of the game, and cards as they travel.
"""
