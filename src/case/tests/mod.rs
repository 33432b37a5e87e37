mod parsing;
mod spellings;
