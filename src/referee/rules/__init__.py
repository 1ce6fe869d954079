"""Internal. Rules as frozen, validated data: finding, extending and overriding them."""
