# Words that are only grammar.
function_words: >-
  a, an, the, and, or, but, of, to, in, on, at, by, for, from, with, as, into, that, which, who, this, these, it, its,
  their, be, is, are, was, were, been, have, has, had, i, my, we, our, you, your,
  的, 了, 和, 与, 及, 或, 并, 在, 为, 对, 把, 将, 等, 地, 从, 到, 至, 我, 由, 是, 有, 被, 于, 以, 且, 以及, 并且, 或者, 我们
# Words that say nothing about what a skill or a job is.
filler: >-
  other, others, etc, using, use, used, strong, good, excellent, solid, proven, effective, effectively, clear, ability,
  able, experience, experienced, knowledge, skill, skills, understanding, familiarity, proficiency, proficient, working,
  work, related, relevant, tool, tools, tooling, various,
  能力, 经验, 相关, 知识, 熟练, 熟悉, 掌握, 了解, 良好, 较强, 具备, 具有, 工作, 精神, 意识
