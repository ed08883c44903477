# The proportions and shared colours that every figure starts from.
measures leg 70 ankle 8 hips 6 spine 50 neck 3 shoulders 13 arm 52
measures stoop 0 weapon 84 hair_x -12 hair_y -26
colours steel c3cfe0 iron 6c7690 gold f2b93f leather 8a5232 hide 55332a
colours skin f5bd94 wood 9a6238 bone efe6cd fold 24143c55 shine ffffffb0
colours blush e0605a44 mouth 5c1626 trail 8fd8ff

part hand
solid skin -6,-4 0,-6.5 6,-4.5 7,2 3,6.5 -4,6
mark fold ~1 1,0 1.5,6
mark fold ~1 4,-1 4.5,5
mark fold ~1 -2,1 -2,6

part arrow
solid wood =1.6 0,0 68,0
solid white -2,0! -5,-4! 7,-4! 13,0! 7,4! -5,4!
metal steel 64,-3.5! 77,0! 64,3.5! 66,0!
