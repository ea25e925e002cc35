<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/motley/coach">
    <file>style.css</file>
  </gresource>
</gresources>
