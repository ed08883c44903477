like siege/build
colours rust 686088 rag b02c50 brass d09850
colours eye 70f0ff halo 40c8ffc0 trail 70d8ff
with siege/guard-kit
