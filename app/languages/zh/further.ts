export default import.meta.glob('./{lab,teacher,programs,project,editor,data}/**/*.ts');
