export default import.meta.glob(['./**/*.ts', '!./{lab,teacher,programs,project,editor,data}/**']);
