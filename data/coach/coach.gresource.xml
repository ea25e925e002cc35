<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/motley/coach">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">review-page.ui</file>
    <file preprocess="xml-stripblanks">steps-page.ui</file>
    <file preprocess="xml-stripblanks">stretch.ui</file>
    <file preprocess="xml-stripblanks">why-page.ui</file>
  </gresource>
</gresources>
