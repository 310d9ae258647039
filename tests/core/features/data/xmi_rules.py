"""Checks an XMI model against an Ecore file of one package, sharing no code with Covey."""
import re
import xml.etree.ElementTree as ET
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

XSI_TYPE = "{http://www.w3.org/2001/XMLSchema-instance}type"
BITS = {"EByte": 8, "EInt": 32, "ELong": 64}
TEXTS = {"EString": r"(?s).*", "EBoolean": "true|false", "EDouble": r"-?\d+(\.\d+)?(e[-+]?\d+)?"}


def last_name(uri: str) -> str:
    return re.split("[/:}]", uri)[-1]


class Model:
    """`broken` lists the broken rules as Covey names them: "Room.doors/lowerBound"."""

    def __init__(self, metamodel: Path, file: str):
        self.classifiers = {one.get("name"): one for one in ET.parse(metamodel).getroot()}
        top = ET.parse(file).getroot()
        self.roots = list(top) if top.tag.endswith("}XMI") else [top]
        self.classes: dict[str, str] = {}  # of the objects, by their paths
        self.values: dict[tuple[str, ET.Element], list[str]] = {}
        self.names = {feature: f"{name}.{feature.get('name')}" for name, one in self.classifiers.items()
                      for feature in one.findall("eStructuralFeatures")}
        for index, root in enumerate(self.roots):
            self.read(root, last_name(root.tag), f"/{index}" if len(self.roots) > 1 else "/", None)
        self.broken = sorted({f"{name}/abstract" for name in self.classes.values()
                              if self.classifiers[name].get("abstract") == "true"} | set(self.check_features()))

    def kinds(self, name: str) -> list[str]:
        supers = self.classifiers[name].get("eSuperTypes", "").split()
        return [name, *(kind for one in supers for kind in self.kinds(last_name(one)))]

    def opposite(self, feature: ET.Element) -> ET.Element | None:
        name = feature.get("eOpposite", "").removeprefix("#//").replace("/", ".")
        return next((other for other in self.names if self.names[other] == name), None)

    def read(self, element: ET.Element, name: str, path: str, home: tuple[str, ET.Element] | None) -> None:
        self.classes[path] = name
        features = [one for kind in self.kinds(name) for one in self.classifiers[kind].findall("eStructuralFeatures")]
        written = {key for key in element.attrib if "}" not in key} | {child.tag for child in element}
        assert written <= {feature.get("name") for feature in features}
        for feature in features:
            key, opposite = feature.get("name"), self.opposite(feature)
            values = self.values[path, feature] = []
            if feature.get("containment") == "true":
                for index, child in enumerate(element.findall(key)):
                    values.append(f"{path}/@{key}" + ("" if feature.get("upperBound", "1") == "1" else f".{index}"))
                    self.read(child, last_name(child.get(XSI_TYPE, feature.get("eType"))), values[-1], (path, feature))
            elif opposite is not None and opposite.get("containment") == "true":
                values += [home[0]] if home and home[1] is opposite else []
            elif feature.get(XSI_TYPE) == "ecore:EReference":
                values += element.get(key, "").split()
            elif key in element.attrib:
                values.append(element.get(key))
            else:
                values += [one.text or "" for one in element.findall(key)]

    def has_type(self, value: str, feature: ET.Element) -> bool:
        kind = last_name(feature.get("eType"))
        if feature.get(XSI_TYPE) == "ecore:EReference":
            return kind in self.kinds(self.classes[value])
        if kind in BITS:
            return bool(re.fullmatch(r"-?\d+", value)) and -2 ** (BITS[kind] - 1) <= int(value) < 2 ** (BITS[kind] - 1)
        if kind in TEXTS:
            return bool(re.fullmatch(TEXTS[kind], value))
        return value in [literal.get("name") for literal in self.classifiers[kind]]

    def check_features(self) -> Iterator[str]:
        ids = Counter(value for (_, feature), values in self.values.items() if feature.get("iD") for value in values)
        for (path, feature), values in self.values.items():
            opposite, most = self.opposite(feature), int(feature.get("upperBound", 1))
            holds = {"lowerBound": len(values) >= int(feature.get("lowerBound", 0)),
                     "upperBound": most < 0 or len(values) <= most,
                     "eType": all(self.has_type(value, feature) for value in values),
                     "unique": len(set(values)) == len(values),
                     "iD": not feature.get("iD") or all(ids[value] == 1 for value in values)}
            yield from (f"{self.names[feature]}/{rule}" for rule in holds if not holds[rule])
            if opposite is not None and any(path not in self.values[value, opposite] for value in values):
                yield f"{self.names[min(feature, opposite, key=list(self.names).index)]}/eOpposite"
