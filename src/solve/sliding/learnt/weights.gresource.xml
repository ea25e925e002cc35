<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/weights">
    <file>patch-2d</file>
    <file>patch-3d</file>
    <file>sweep-2d</file>
    <file>sweep-3d</file>
  </gresource>
</gresources>
