declare module 'virtual:course-outline/*' {
  const chapters: import('../../lessons/kit/lesson.ts').Chapter[];
  export default chapters;
}

declare module 'virtual:course' {
  type Fetch = () => Promise<{ default: import('../../lessons/kit/lesson.ts').Lesson }>;
  const files: ReadonlyMap<string, Record<import('../ui/settings.ts').Language, Fetch>>;
  export default files;
}
