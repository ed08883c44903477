<TextureAtlas imagePath="a.png">
  <SubTexture name="a0000" x="1" y="2" width="8" height="9" frameX="-1" frameY="-2" frameWidth="12" frameHeight="12" rotated="true" pivotX="4" pivotY="9"/>
</TextureAtlas>
