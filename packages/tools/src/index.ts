export {
  type AccountContext,
  type Call,
  contextOf,
  NO_CALL,
  type ProjectContext,
  type TraceHeaders,
  type WorkspaceContext,
} from './context.js'
export { definePrompt } from './define-prompt.js'
export { defineResource } from './define-resource.js'
export { defineAction, defineTool } from './define-tool.js'
export { hasDotSegment, hasQuerySign, hasSeparator } from './dot-segments.js'
export { type HeaderParameter, headerMistake, headerParameters } from './header-parameters.js'
export { SchemaChecker } from './json-schema/checker.js'
export {
  asDraft2020,
  asEnforced,
  asPublished,
  compileSchema,
  mayRunLong,
  type Validate,
} from './json-schema/compile.js'
export { listedHeading, listingOf } from './listing.js'
export type { Arguments, ObjectSchema } from './object-schema.js'
export {
  isApp,
  type Offering,
  type Prompt,
  type PromptOf,
  type Resource,
  type ResourceOf,
  type ResourcePage,
} from './offering.js'
export { UnfitResult } from './output.js'
export { pageOf, pagingInput, pagingOutput, readCursor, writeCursor } from './paging.js'
export { mapSchema } from './portable-schema.js'
export { questionOf } from './question-check.js'
export type { Answer, Ask, Asking, Question, Supports } from './questions.js'
export { invalidArguments, isToolError, RichResult, reached, ToolError, type ToolErrorCode } from './results.js'
export { choicesIn } from './schema-shape.js'
export { TASKS, type Task, type TaskState } from './task.js'
export type { Job, TaskSource } from './task-source.js'
export { choiceMeant, type Tidied, tidy } from './tidy.js'
export type { ToolOf } from './tool.js'
export { type Action, appOf, TOOL_NAME_PATTERN, type Tool } from './tool.js'
export { UriTemplate } from './uri-template.js'
