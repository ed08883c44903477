<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/web">
    <file>page.html</file>
    <file>page.js</file>
    <file>painter.js</file>
    <file>riposte.js</file>
    <file>riposte.wasm</file>
  </gresource>
</gresources>
