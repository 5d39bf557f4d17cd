"""Prints the public methods of redis-py's objects as JSON, with their parameters."""

import inspect
import json
import re

import redis
from redis.client import Pipeline, PubSub
from redis.commands.bf import BFBloom, CFBloom, CMSBloom, TDigestBloom, TOPKBloom
from redis.commands.timeseries import TimeSeries
from redis.commands.json import JSON
from redis.commands.vectorset import VectorSet
from redis.lock import Lock


def parameters_of(function):
    signs = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    return [
        signs.get(each.kind, "") + each.name + ("" if each.default is each.empty else "?")
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]


def describe(name, function):
    sent = re.search(r'execute_command\(\s*"([A-Z_ ]+)"', inspect.getsource(function))
    is_local = re.match(r"[gs]et_|.*_local$", name)
    words = sent[1].split() if sent else [] if is_local else name.split("_")
    return {"name": name, "words": words, "parameters": parameters_of(function)}


def methods_of(owner):
    return [describe(*member) for member in inspect.getmembers(owner, inspect.isfunction) if member[0][0] != "_"]


module = [describe("Redis", redis.Redis.__init__), describe("from_url", redis.from_url)]
module += [{"name": name, "words": []} for name in redis.__all__ if name.endswith("Error")]
owners = {"client": redis.Redis, "pipeline": Pipeline, "pubsub": PubSub, "lock": Lock}
methods = {kind: methods_of(owner) for kind, owner in owners.items()}
commands = {"delete": "del"}
modules = {"json": JSON, "bf": BFBloom, "cf": CFBloom, "cms": CMSBloom, "topk": TOPKBloom, "tdigest": TDigestBloom, "ts": TimeSeries}
for prefix, owner in modules.items():
    methods[prefix] = [{**each, "words": [f"{prefix}.{commands.get(each['name'], each['name'])}"]} for each in methods_of(owner)]
methods["vset"] = methods_of(VectorSet)
print(json.dumps({"version": redis.__version__, "owners": {"module": module, **methods}}))
