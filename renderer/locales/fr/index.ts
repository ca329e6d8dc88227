import access from './access.ts';
import app from './app.ts';
import cards from './cards.ts';
import care from './care.ts';
import chat from './chat.ts';
import commands from './commands.ts';
import common from './common.ts';
import core from './core.ts';
import corrections from './corrections.ts';
import dials from './dials.ts';
import errors from './errors.ts';
import explain from './explain.ts';
import firstRun from './firstRun.ts';
import goals from './goals.ts';
import gym from './gym.ts';
import mcp from './mcp.ts';
import memory from './memory.ts';
import models from './models.ts';
import peers from './peers.ts';
import personas from './personas.ts';
import presence from './presence.ts';
import privacy from './privacy.ts';
import profiles from './profiles.ts';
import relationship from './relationship.ts';
import sessions from './sessions.ts';
import settings from './settings.ts';
import terms from './terms.ts';
import tools from './tools.ts';
import transfer from './transfer.ts';
import ui from './ui.ts';

export default {
  access,
  app,
  cards,
  care,
  chat,
  commands,
  common,
  core,
  corrections,
  dials,
  errors,
  explain,
  firstRun,
  goals,
  gym,
  mcp,
  memory,
  models,
  peers,
  personas,
  presence,
  privacy,
  profiles,
  relationship,
  sessions,
  settings,
  terms,
  tools,
  transfer,
  ui,
};
