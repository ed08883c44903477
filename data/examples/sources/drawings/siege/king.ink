like siege/build
colours plate 625e98 cloak 8c1c48 ash d8d0e8 fire a868ff core f4e4ff
colours halo 9850ffb0 trail b070ff
with siege/king-armour
