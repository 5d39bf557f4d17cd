// About half of Monaco: what the editor's widget needs.
import 'monaco-editor/editor/browser/widget/codeEditor/codeEditorWidget.js';
