// The program of a thread for files. Everything in this folder blocks, and so runs only here.
import { parentPort, workerData } from 'node:worker_threads'
import { compileGlob } from '../../glob.js'
import { ProjectFolder } from './folder.js'
import { JOBS } from './jobs.js'
import { buffersOf, type Order, type Question, type ThreadSettings } from './messages.js'
import { Turns } from './turns.js'
import type { Work } from './work.js'

const { root, privatePatterns } = workerData as ThreadSettings
const privatePaths = compileGlob(privatePatterns, { contents: true })
const turns = new Turns((answer) => parentPort?.postMessage(answer, buffersOf(answer)))

function* workOn({ job, args, folder, room }: Question): Work<unknown> {
  return yield* JOBS[job](ProjectFolder.find(root, folder, privatePaths), args as never, room)
}

parentPort?.on('message', ({ id, question }: Order) => {
  if (question) turns.add(id, question.folder, workOn(question))
  else turns.cancel(id)
})
