"""Every ruling on melds, contracts, lay-offs and turns: cards in, verdict out."""
