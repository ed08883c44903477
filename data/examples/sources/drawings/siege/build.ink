# The proportions and colours that all of Siege's figures start from.
measures leg 56 ankle 7 hips 6.5 spine 40 neck 1 shoulders 12 arm 42
measures stoop 0 weapon 84 hair_x -8 hair_y -40 zoom 0.76 face -27 skull 76
measures ruffle 0.2
colours steel dfe7f6 iron 707aa0 gold ffc648 leather 9a5a36 hide 4c3040
colours skin ffe3cc wood 94582f bone f4ecd6 fold 38185050 shine ffffffb8
colours blush ff6a7090 mouth 8c2440 tongue ff8a90 lash 38162e night 2a2440
colours cream fff6e6 gloom 30104890 lid b8a8e0
