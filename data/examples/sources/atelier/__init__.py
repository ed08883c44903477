"""Draws the art and synthesizes the sound of Riposte's examples."""
