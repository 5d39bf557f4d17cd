export const NOT_FOUND = 'TopK: key does not exist';
