"""Rules as frozen, validated data: declaring, finding, extending and overriding them."""
