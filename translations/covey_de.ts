<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context><name>Data</name>
<message><source>HTTP service</source>
    <translation>HTTP-Dienst</translation></message>
<message><source>Sends requests to one server, which Covey can start and stop.</source>
    <translation>Sendet Anfragen an einen Server, den Covey starten und beenden kann.</translation></message>
<message><source>Base URL</source>
    <translation>Basis-URL</translation></message>
<message><source>Every request goes here and nowhere else. ${port} is a free port for a server that Covey starts.</source>
    <translation>Jede Anfrage geht hierhin und nirgends sonst. ${port} ist ein freier Port für einen Server, den Covey startet.</translation></message>
<message><source>Headers</source>
    <translation>Header</translation></message>
<message><source>Sent with every request.</source>
    <translation>Werden mit jeder Anfrage gesendet.</translation></message>
<message><source>Start command</source>
    <translation>Startbefehl</translation></message>
<message><source>The server and its arguments, one each, which may hold ${port}. Leave it out if the server is running.</source>
    <translation>Der Server und seine Argumente, je eines, gern mit ${port}. Leer lassen, wenn der Server schon läuft.</translation></message>
<message><source>Ready path</source>
    <translation>Bereitschaftspfad</translation></message>
<message><source>A path that answers with a status below 500 once the server is up.</source>
    <translation>Ein Pfad, der mit einem Status unter 500 antwortet, sobald der Server läuft.</translation></message>
<message><source>Restart</source>
    <translation>Neustart</translation></message>
<message><source>Whether one server lasts the run, or each episode has a fresh one.</source>
    <translation>Ob ein Server den ganzen Lauf dient oder jede Episode einen neuen bekommt.</translation></message>
<message><source>C or C++ library</source>
    <translation>C- oder C++-Bibliothek</translation></message>
<message><source>Calls the functions of a shared library, or the classes that it exposes with covey/target.hpp.</source>
    <translation>Ruft die Funktionen einer dynamischen Bibliothek auf oder die Klassen, die sie mit covey/target.hpp anbietet.</translation></message>
<message><source>Library</source>
    <translation>Bibliothek</translation></message>
<message><source>A path, or a name without a slash for the system's loader to find.</source>
    <translation>Ein Pfad oder ein Name ohne Schrägstrich, den der Lader des Systems sucht.</translation></message>
<message><source>Sources</source>
    <translation>Quelltexte</translation></message>
<message><source>C and C++ files for Covey to compile, in place of a library.</source>
    <translation>C- und C++-Dateien, die Covey anstelle einer Bibliothek übersetzt.</translation></message>
<message><source>Compiler flags</source>
    <translation>Compileroptionen</translation></message>
<message><source>For every source, one word each.</source>
    <translation>Für jeden Quelltext, je ein Wort.</translation></message>
<message><source>Linker flags</source>
    <translation>Linker-Optionen</translation></message>
<message><source>What the sources are linked with, one word each.</source>
    <translation>Womit die Quelltexte gelinkt werden, je ein Wort.</translation></message>
<message><source>Sanitizers</source>
    <translation>Sanitizer</translation></message>
<message><source>Compiles the sources with checks for memory errors and undefined behaviour.</source>
    <translation>Übersetzt die Quelltexte mit Prüfungen auf Speicherfehler und undefiniertes Verhalten.</translation></message>
<message><source>Feedback</source>
    <translation>Rückmeldung</translation></message>
<message><source>Compiles the sources with hooks, so that exploring can steer by their edges and comparisons.</source>
    <translation>Übersetzt die Quellen mit Hooks, damit sich das Erkunden nach ihren Kanten und Vergleichen richten kann.</translation></message>
<message><source>Compile commands</source>
    <translation>Übersetzungsbefehle</translation></message>
<message><source>The file that has each source's flags, if not the nearest compile_commands.json.</source>
    <translation>Die Datei mit den Optionen jedes Quelltexts, falls nicht die nächstgelegene compile_commands.json.</translation></message>
<message><source>Leaks</source>
    <translation>Lecks</translation></message>
<message><source>What fails an episode: memory that nobody can free any more, or all that is unfreed. By default lost for sanitized sources, and else ignored.</source>
    <translation>Was eine Episode scheitern lässt: Speicher, den niemand mehr freigeben kann, oder aller nicht freigegebene. Standard ist lost für Quellen mit Sanitizern, sonst ignored.</translation></message>
<message><source>Allocation failure</source>
    <translation>Fehlschlagende Allokation</translation></message>
<message><source>Lets commands call sut.fail_allocation(n).</source>
    <translation>Erlaubt Befehlen, sut.fail_allocation(n) aufzurufen.</translation></message>
<message><source>Functions</source>
    <translation>Funktionen</translation></message>
<message><source>C prototypes, one each. Mark a parameter that the function fills with out or inout.</source>
    <translation>C-Prototypen, je einer. Parameter, die die Funktion füllt, mit out oder inout markieren.</translation></message>
<message><source>Types</source>
    <translation>Typen</translation></message>
<message><source>The typedefs, enums and structs that the prototypes use, as C text.</source>
    <translation>Die typedefs, enums und structs der Prototypen, als C-Text.</translation></message>
<message><source>Node.js module</source>
    <translation>Node.js-Modul</translation></message>
<message><source>Loads a CommonJS or ES module into your own Node.js and calls it. Promises are awaited.</source>
    <translation>Lädt ein CommonJS- oder ES-Modul in Ihr eigenes Node.js und ruft es auf. Auf Promises wird gewartet.</translation></message>
<message><source>Module</source>
    <translation>Modul</translation></message>
<message><source>A package that is installed beside the agent or above it, or the path of a file.</source>
    <translation>Ein Paket, das neben oder über dem Agenten installiert ist, oder der Pfad einer Datei.</translation></message>
<message><source>Interpreter</source>
    <translation>Interpreter</translation></message>
<message><source>Node.js 18 or later.</source>
    <translation>Node.js 18 oder neuer.</translation></message>
<message><source>Lets exploring draw the numbers and texts that are written in the module's source.</source>
    <translation>Lässt die Erkundung die Zahlen und Texte ziehen, die im Quelltext des Moduls stehen.</translation></message>
<message><source>Any program</source>
    <translation>Beliebiges Programm</translation></message>
<message><source>Starts a program, in any language, that answers Covey's calls in JSON lines.</source>
    <translation>Startet ein Programm in beliebiger Sprache, das Coveys Aufrufe in JSON-Zeilen beantwortet.</translation></message>
<message><source>Command</source>
    <translation>Befehl</translation></message>
<message><source>The program and its arguments, one each. No shell reads them.</source>
    <translation>Das Programm und seine Argumente, je eines. Keine Shell liest sie.</translation></message>
<message><source>Python module</source>
    <translation>Python-Modul</translation></message>
<message><source>Imports a module into your own interpreter and calls it.</source>
    <translation>Importiert ein Modul in Ihren eigenen Interpreter und ruft es auf.</translation></message>
<message><source>A name to import, or the path of a file or a package.</source>
    <translation>Ein Name zum Importieren oder der Pfad einer Datei oder eines Pakets.</translation></message>
<message><source>Python 3.10 or later. Name that of a virtual environment to use its packages.</source>
    <translation>Python 3.10 oder neuer. Nennen Sie das einer virtuellen Umgebung, um deren Pakete zu nutzen.</translation></message>
<message><source>Lets exploring steer by the literals, branches and comparisons of the module's source.</source>
    <translation>Lässt die Erkundung sich nach den Literalen, Zweigen und Vergleichen im Quelltext des Moduls richten.</translation></message>
<message><source>Command-line programs</source>
    <translation>Kommandozeilenprogramme</translation></message>
<message><source>Runs programs, and reads and writes files, in a fresh folder for each episode.</source>
    <translation>Führt Programme aus, liest und schreibt Dateien, je Episode in einem neuen Ordner.</translation></message>
<message><source>Existing test suite</source>
    <translation>Vorhandene Testsuite</translation></message>
<message><source>Runs the tests that you already have, one at a time, and records each one's verdict and time.</source>
    <translation>Führt Ihre vorhandenen Tests einzeln aus und hält Ergebnis und Dauer jedes Tests fest.</translation></message>
<message><source>Framework</source>
    <translation>Framework</translation></message>
<message><source>What the tests are written for.</source>
    <translation>Wofür die Tests geschrieben sind.</translation></message>
<message><source>Path</source>
    <translation>Pfad</translation></message>
<message><source>The build folder, test program or test folder.</source>
    <translation>Der Build-Ordner, das Testprogramm oder der Testordner.</translation></message>
<message><source>Arguments</source>
    <translation>Argumente</translation></message>
<message><source>Given to the runner, both to list tests and to run them.</source>
    <translation>Gehen an den Testläufer, zum Auflisten wie zum Ausführen.</translation></message>
<message><source>For pytest: the Python that has it. Without this, the pytest on the PATH is used.</source>
    <translation>Für pytest: das Python, das es hat. Sonst gilt das pytest im PATH.</translation></message>
<message><source>Time limit</source>
    <translation>Zeitlimit</translation></message>
<message><source>Seconds that one call may take before it counts as a hang.</source>
    <translation>Sekunden, die ein Aufruf dauern darf, bevor er als Hänger gilt.</translation></message>
<message><source>Environment</source>
    <translation>Umgebung</translation></message>
<message><source>Variables to set for the target.</source>
    <translation>Variablen, die für das Testobjekt gesetzt werden.</translation></message>
<message><source>Working folder</source>
    <translation>Arbeitsordner</translation></message>
<message><source>Where the target runs, if not in the agent's folder.</source>
    <translation>Wo das Testobjekt läuft, falls nicht im Ordner des Agenten.</translation></message>
<message><source>Exclusive</source>
    <translation>Exklusiv</translation></message>
<message><source>The target cannot run twice at once, so a run has one worker however many are asked for.</source>
    <translation>Das Ziel kann nicht zweimal zugleich laufen; ein Lauf hat daher einen Worker, wie viele auch verlangt werden.</translation></message>
<message><source>Confined</source>
    <translation>Abgeschottet</translation></message>
<message><source>Runs in a scratch folder and home, and can write nowhere else. By default only a draft does.</source>
    <translation>Läuft in einem Wegwerfordner mit eigenem Heimatverzeichnis und kann sonst nirgends schreiben. Von sich aus tut das nur ein Entwurf.</translation></message>
<message><source>A belief-desire-intention agent leaves a burning building. Verify it as it is, and then with faulty=true.</source>
    <translation>Ein Belief-Desire-Intention-Agent verlässt ein brennendes Gebäude. Verifizieren Sie ihn so und dann mit faulty=true.</translation></message>
<message><source>An airport's cleaning robot. Evolve the luggage and litter that make it wasteful, or strand it with a flat battery.</source>
    <translation>Der Putzroboter eines Flughafens. Entwickeln Sie Gepäck und Abfall, die ihn verschwenderisch machen oder mit leerem Akku liegen lassen.</translation></message>
<message><source>The cleaning robot, in airports generated from a metamodel. It hits something only when three things coincide.</source>
    <translation>Der Putzroboter, in Flughäfen aus einem Metamodell. Er stößt nur an, wenn drei Dinge zusammentreffen.</translation></message>
<message><source>Python's bounded deque behaves like a list at both ends, and drops from the far end when it is full.</source>
    <translation>Pythons begrenzte deque verhält sich an beiden Enden wie eine Liste und verwirft am anderen Ende, wenn sie voll ist.</translation></message>
<message><source>Python's OrderedDict, used as a cache, always evicts the entry that has waited longest.</source>
    <translation>Pythons OrderedDict verdrängt als Cache stets den Eintrag, der am längsten gewartet hat.</translation></message>
<message><source>Python's list.pop(0) slows as the list grows, and deque.popleft() does not. Run it, then open Timing.</source>
    <translation>Pythons list.pop(0) wird mit der Liste langsamer, deque.popleft() nicht. Ausführen, dann Zeiten öffnen.</translation></message>
<message><source>Your system's SQLite, through its C API, keeps or undoes a ledger's entries just as transactions and nested savepoints say.</source>
    <translation>Das SQLite Ihres Systems behält oder verwirft Buchungen über seine C-API genau so, wie Transaktionen und Savepoints es sagen.</translation></message>
<message><source>One SQLite query, with and without its index, as the table grows. Run it, then open Timing.</source>
    <translation>Eine SQLite-Abfrage mit und ohne Index, während die Tabelle wächst. Ausführen, dann Zeiten öffnen.</translation></message>
<message><source>A C stack with a deliberate fault, 15 steps deep. Watch the agent find it and shrink the way there.</source>
    <translation>Ein C-Stack mit einem absichtlichen Defekt, 15 Schritte tief. Sehen Sie zu, wie der Agent ihn findet und den Weg verkürzt.</translation></message>
<message><source>Whether the field is there.</source>
    <translation>Ob es das Feld gibt.</translation></message>
<message><source>Whether the test holds for every item, or every key of a map.</source>
    <translation>Ob der Test für jedes Element oder jeden Schlüssel einer Map gilt.</translation></message>
<message><source>Whether the test holds for some item.</source>
    <translation>Ob der Test für irgendein Element gilt.</translation></message>
<message><source>Whether the test holds for exactly one item.</source>
    <translation>Ob der Test für genau ein Element gilt.</translation></message>
<message><source>The items for which the test holds.</source>
    <translation>Die Elemente, für die der Test gilt.</translation></message>
<message><source>A value for each item, or for each that passes the test.</source>
    <translation>Ein Wert für jedes Element oder für jedes, das den Test besteht.</translation></message>
<message><source>The items in the order of their keys.</source>
    <translation>Die Elemente in der Reihenfolge ihrer Schlüssel.</translation></message>
<message><source>Starts acc at start, and sets it to next for each item.</source>
    <translation>Beginnt acc bei start und setzt es für jedes Element auf next.</translation></message>
<message><source>The same keys with new values.</source>
    <translation>Dieselben Schlüssel mit neuen Werten.</translation></message>
<message><source>The body, in which the name stands for the value.</source>
    <translation>Der Rumpf, in dem der Name für den Wert steht.</translation></message>
<message><source>An int from low to high, both included.</source>
    <translation>Ein int von low bis high, beide eingeschlossen.</translation></message>
<message><source>A double from low to high.</source>
    <translation>Ein double von low bis high.</translation></message>
<message><source>True or false.</source>
    <translation>Wahr oder falsch.</translation></message>
<message><source>One of the items.</source>
    <translation>Eines der Elemente.</translation></message>
<message><source>A string of min to max characters.</source>
    <translation>Ein String mit min bis max Zeichen.</translation></message>
<message><source>From min to max bytes.</source>
    <translation>Von min bis max Bytes.</translation></message>
<message><source>A list of min to max items, each evaluated anew.</source>
    <translation>Eine Liste mit min bis max Elementen, jedes neu ausgewertet.</translation></message>
<message><source>Data that fits a JSON Schema or an Ecore metamodel.</source>
    <translation>Daten, die zu einem JSON Schema oder Ecore-Metamodell passen.</translation></message>
<message><source>Catches what the target throws: gives ok, value, error and message.</source>
    <translation>Fängt, was das Testobjekt wirft: liefert ok, value, error und message.</translation></message>
<message><source>Copies a handle out as plain data.</source>
    <translation>Kopiert ein Handle als einfache Daten heraus.</translation></message>
<message><source>A handle of plain data, so that changes in place can be seen.</source>
    <translation>Ein Handle auf einfache Daten, damit Änderungen daran sichtbar werden.</translation></message>
<message><source>A built-in of the target's language.</source>
    <translation>Ein eingebauter Name der Sprache des Testobjekts.</translation></message>
<message><source>A function, written in the target's language.</source>
    <translation>Eine Funktion in der Sprache des Testobjekts.</translation></message>
<message><source>A function that notes its arguments in .calls.</source>
    <translation>Eine Funktion, die ihre Argumente in .calls festhält.</translation></message>
<message><source>As the last argument of a Python call: keyword arguments.</source>
    <translation>Als letztes Argument eines Python-Aufrufs: Schlüsselwortargumente.</translation></message>
<message><source>Memory to pass to C; data() reads it back.</source>
    <translation>Speicher zur Übergabe an C; data() liest ihn zurück.</translation></message>
<message><source>Puts the agent out of order unless the test holds.</source>
    <translation>Meldet den Agenten als gestört, wenn der Test nicht gilt.</translation></message>
<message><source>Notes a number for the assertions in afterwards.</source>
    <translation>Notiert eine Zahl für die Zusicherungen in afterwards.</translation></message>
<message><source>An environment variable, or null. Its value is hidden in all that is stored.</source>
    <translation>Eine Umgebungsvariable oder null. Ihr Wert wird in allem Gespeicherten verborgen.</translation></message>
<message><source>Waits for so many milliseconds.</source>
    <translation>Wartet so viele Millisekunden.</translation></message>
<message><source>In afterwards: the times of a command's steps.</source>
    <translation>In afterwards: die Zeiten der Schritte eines Befehls.</translation></message>
<message><source>In afterwards: the numbers given to observe().</source>
    <translation>In afterwards: die an observe() übergebenen Zahlen.</translation></message>
<message><source>In afterwards: how often a command ran.</source>
    <translation>In afterwards: wie oft ein Befehl lief.</translation></message>
<message><source>Draws</source>
    <translation>Ziehungen</translation></message>
<message><source>The target</source>
    <translation>Das Testobjekt</translation></message>
<message><source>Macros</source>
    <translation>Makros</translation></message>
<message><source>The items of a list, map or handle; the characters of a string; bytes.</source>
    <translation>Die Elemente einer Liste, Map oder eines Handles; die Zeichen eines Strings; Bytes.</translation></message>
<message><source>How many items or characters it has.</source>
    <translation>Wie viele Elemente oder Zeichen es hat.</translation></message>
<message><source>The first item.</source>
    <translation>Das erste Element.</translation></message>
<message><source>The last item.</source>
    <translation>Das letzte Element.</translation></message>
<message><source>The items from one index up to but not including another.</source>
    <translation>Die Elemente von einem Index bis vor einen anderen.</translation></message>
<message><source>A list or a string backwards.</source>
    <translation>Eine Liste oder ein String rückwärts.</translation></message>
<message><source>The items in ascending order.</source>
    <translation>Die Elemente aufsteigend sortiert.</translation></message>
<message><source>The first of each group of equal items.</source>
    <translation>Das erste aus jeder Gruppe gleicher Elemente.</translation></message>
<message><source>With the items of inner lists in their place.</source>
    <translation>Mit den Elementen innerer Listen an deren Stelle.</translation></message>
<message><source>Where an item or a substring first is, or -1. Only a string takes from.</source>
    <translation>Wo ein Element oder Teilstring zuerst steht, sonst -1. Nur ein String nimmt from.</translation></message>
<message><source>A list without any equal item, or a map without that key.</source>
    <translation>Eine Liste ohne jedes gleiche Element oder eine Map ohne diesen Schlüssel.</translation></message>
<message><source>The items added up; 0 if there are none.</source>
    <translation>Die Summe der Elemente; 0, wenn es keine gibt.</translation></message>
<message><source>The ints from 0 up to but not including n.</source>
    <translation>Die ints von 0 bis vor n.</translation></message>
<message><source>The keys, in the order of insertion.</source>
    <translation>Die Schlüssel, in der Reihenfolge des Einfügens.</translation></message>
<message><source>The values, in the order of insertion.</source>
    <translation>Die Werte, in der Reihenfolge des Einfügens.</translation></message>
<message><source>Lists and maps</source>
    <translation>Listen und Maps</translation></message>
<message><source>A number cut toward zero, a decimal string read, or a timestamp's seconds.</source>
    <translation>Eine Zahl, zur Null hin gekürzt, ein gelesener Dezimalstring oder die Sekunden eines Zeitstempels.</translation></message>
<message><source>A number or a decimal string as an unsigned integer.</source>
    <translation>Eine Zahl oder ein Dezimalstring als Ganzzahl ohne Vorzeichen.</translation></message>
<message><source>A number or a string as a double.</source>
    <translation>Eine Zahl oder ein String als double.</translation></message>
<message><source>Reads 'true' or 'false'.</source>
    <translation>Liest „true“ oder „false“.</translation></message>
<message><source>A number, bool or time as text; bytes read as UTF-8.</source>
    <translation>Zahl, bool oder Zeit als Text; Bytes als UTF-8 gelesen.</translation></message>
<message><source>A string's UTF-8.</source>
    <translation>Das UTF-8 eines Strings.</translation></message>
<message><source>Its type, to compare with int, string, list...</source>
    <translation>Sein Typ, zum Vergleich mit int, string, list …</translation></message>
<message><source>The value itself.</source>
    <translation>Der Wert selbst.</translation></message>
<message><source>Conversions</source>
    <translation>Umwandlungen</translation></message>
<message><source>The greatest of some numbers, or of a list.</source>
    <translation>Die größte mehrerer Zahlen oder einer Liste.</translation></message>
<message><source>The least of some numbers, or of a list.</source>
    <translation>Die kleinste mehrerer Zahlen oder einer Liste.</translation></message>
<message><source>Without its sign.</source>
    <translation>Ohne Vorzeichen.</translation></message>
<message><source>-1, 0 or 1.</source>
    <translation>-1, 0 oder 1.</translation></message>
<message><source>The square root, as a double.</source>
    <translation>Die Quadratwurzel, als double.</translation></message>
<message><source>Rounded up.</source>
    <translation>Aufgerundet.</translation></message>
<message><source>Rounded down.</source>
    <translation>Abgerundet.</translation></message>
<message><source>Rounded, halves away from zero.</source>
    <translation>Gerundet, Hälften von der Null weg.</translation></message>
<message><source>Rounded toward zero.</source>
    <translation>Zur Null hin gerundet.</translation></message>
<message><source>Whether it is not a number.</source>
    <translation>Ob es keine Zahl ist.</translation></message>
<message><source>Whether it is infinite.</source>
    <translation>Ob es unendlich ist.</translation></message>
<message><source>Whether it is neither infinite nor NaN.</source>
    <translation>Ob es weder unendlich noch NaN ist.</translation></message>
<message><source>The bits in both.</source>
    <translation>Die Bits in beiden.</translation></message>
<message><source>The bits in either.</source>
    <translation>Die Bits in mindestens einem.</translation></message>
<message><source>The bits in just one.</source>
    <translation>Die Bits in genau einem.</translation></message>
<message><source>Every bit flipped.</source>
    <translation>Jedes Bit umgekehrt.</translation></message>
<message><source>The bits moved up.</source>
    <translation>Die Bits nach oben geschoben.</translation></message>
<message><source>The bits moved down; zeros come in.</source>
    <translation>Die Bits nach unten geschoben; Nullen rücken nach.</translation></message>
<message><source>The average.</source>
    <translation>Der Mittelwert.</translation></message>
<message><source>The standard deviation of a sample.</source>
    <translation>Die Standardabweichung einer Stichprobe.</translation></message>
<message><source>The value below which so many percent lie, interpolated.</source>
    <translation>Der Wert, unter dem so viele Prozent liegen, interpoliert.</translation></message>
<message><source>Numbers</source>
    <translation>Zahlen</translation></message>
<message><source>Whether the part occurs in it.</source>
    <translation>Ob der Teil darin vorkommt.</translation></message>
<message><source>Whether it starts with the part.</source>
    <translation>Ob er mit dem Teil beginnt.</translation></message>
<message><source>Whether it ends with the part.</source>
    <translation>Ob er mit dem Teil endet.</translation></message>
<message><source>Whether an RE2 regular expression matches any part of it.</source>
    <translation>Ob ein regulärer RE2-Ausdruck auf einen Teil davon passt.</translation></message>
<message><source>Whether an RE2 regular expression matches any part of the string.</source>
    <translation>Ob ein regulärer RE2-Ausdruck auf einen Teil des Strings passt.</translation></message>
<message><source>One character.</source>
    <translation>Ein Zeichen.</translation></message>
<message><source>The characters from one index up to but not including another.</source>
    <translation>Die Zeichen von einem Index bis vor einen anderen.</translation></message>
<message><source>Where the part last starts, or -1.</source>
    <translation>Wo der Teil zuletzt beginnt, sonst -1.</translation></message>
<message><source>With A to Z in lower case.</source>
    <translation>Mit A bis Z in Kleinbuchstaben.</translation></message>
<message><source>With a to z in upper case.</source>
    <translation>Mit a bis z in Großbuchstaben.</translation></message>
<message><source>With each occurrence replaced.</source>
    <translation>Mit jedem Vorkommen ersetzt.</translation></message>
<message><source>The parts between separators.</source>
    <translation>Die Teile zwischen den Trennzeichen.</translation></message>
<message><source>Without white space at its ends.</source>
    <translation>Ohne Leerraum an den Enden.</translation></message>
<message><source>Strings joined into one.</source>
    <translation>Strings, zu einem verbunden.</translation></message>
<message><source>Fills in %s, %d, %f, %e, %b, %o, %x and %X.</source>
    <translation>Füllt %s, %d, %f, %e, %b, %o, %x und %X aus.</translation></message>
<message><source>As a literal in double quotes.</source>
    <translation>Als Literal in doppelten Anführungszeichen.</translation></message>
<message><source>Strings</source>
    <translation>Strings</translation></message>
<message><source>From RFC 3339 text, or from seconds since 1970.</source>
    <translation>Aus Text nach RFC 3339 oder aus Sekunden seit 1970.</translation></message>
<message><source>From text such as '1h30m'.</source>
    <translation>Aus Text wie „1h30m“.</translation></message>
<message><source>The year.</source>
    <translation>Das Jahr.</translation></message>
<message><source>The month, from 0.</source>
    <translation>Der Monat, ab 0.</translation></message>
<message><source>The day of the month, from 1.</source>
    <translation>Der Tag des Monats, ab 1.</translation></message>
<message><source>The day of the month, from 0.</source>
    <translation>Der Tag des Monats, ab 0.</translation></message>
<message><source>The day of the year, from 0.</source>
    <translation>Der Tag des Jahres, ab 0.</translation></message>
<message><source>The day of the week; Sunday is 0.</source>
    <translation>Der Wochentag; Sonntag ist 0.</translation></message>
<message><source>The hour, or a duration in hours.</source>
    <translation>Die Stunde oder eine Dauer in Stunden.</translation></message>
<message><source>The minute, or a duration in minutes.</source>
    <translation>Die Minute oder eine Dauer in Minuten.</translation></message>
<message><source>The second, or a duration in seconds.</source>
    <translation>Die Sekunde oder eine Dauer in Sekunden.</translation></message>
<message><source>The millisecond, or a duration in milliseconds.</source>
    <translation>Die Millisekunde oder eine Dauer in Millisekunden.</translation></message>
<message><source>Times</source>
    <translation>Zeiten</translation></message>
</context>
<context><name>Message</name>
<message><source>%1; give the header's path, or its folder with -I among the compiler flags</source>
    <translation>%1; geben Sie den Pfad des Headers an oder seinen Ordner mit -I in den Compileroptionen</translation></message>
<message><source>%1; the header is read as C, with the -I and -D of the compiler flags</source>
    <translation>%1; der Header wird als C gelesen, mit -I und -D aus den Compileroptionen</translation></message>
<message><source>the compiler refuses its flags</source>
    <translation>der Compiler lehnt seine Optionen ab</translation></message>
<message><source>it takes an array of pointers</source>
    <translation>sie nimmt ein Array von Zeigern</translation></message>
<message><source>nothing says how much memory its %1 points to</source>
    <translation>nichts sagt, auf wie viel Speicher ihr %1 zeigt</translation></message>
<message><source>no draw makes a %1</source>
    <translation>keine Ziehung erzeugt ein %1</translation></message>
<message><source>it takes an array of %1</source>
    <translation>sie erwartet ein Array von %1</translation></message>
<message><source>the library does not export it</source>
    <translation>die Bibliothek exportiert sie nicht</translation></message>
<message><source>it takes a varying number of arguments</source>
    <translation>sie nimmt eine variable Zahl von Argumenten</translation></message>
<message><source>it returns a %1 by value</source>
    <translation>sie gibt ein %1 als Wert zurück</translation></message>
<message><source>it frees memory that only the library can have made</source>
    <translation>sie gibt Speicher frei, den nur die Bibliothek angelegt haben kann</translation></message>
<message><source>%1; give its path, or its folder with -I among the compiler flags</source>
    <translation>%1; geben Sie den Pfad an, oder den Ordner mit -I unter den Compiler-Optionen</translation></message>
<message><source>%1; the header is read as C++17 or C++20, unless the compiler flags have a -std</source>
    <translation>%1; der Header wird als C++17 oder C++20 gelesen, sofern die Compiler-Optionen kein -std enthalten</translation></message>
<message><source>the header has %1 classes, and at most %2 are taken unasked; name some with --class: %3</source>
    <translation>der Header hat %1 Klassen, und ungefragt werden höchstens %2 genommen; nennen Sie einige mit --class: %3</translation></message>
<message><source>the header itself has no class and no function; name a class that it includes with --class</source>
    <translation>der Header selbst hat keine Klasse und keine Funktion; nennen Sie mit --class eine Klasse, die er einbindet</translation></message>
<message><source>'%1' is not the name of a class</source>
    <translation>„%1“ ist nicht der Name einer Klasse</translation></message>
<message><source>the header has no class '%1': %2</source>
    <translation>der Header hat keine Klasse „%1“: %2</translation></message>
<message><source>cannot load the library: %1</source>
    <translation>die Bibliothek lässt sich nicht laden: %1</translation></message>
<message><source>a file whose name has a quotation mark or a line break cannot be included</source>
    <translation>eine Datei, deren Name ein Anführungszeichen oder einen Zeilenumbruch enthält, lässt sich nicht einbinden</translation></message>
<message><source>the file is larger than the limit of %1 MB</source>
    <translation>die Datei ist größer als die Grenze von %1 MB</translation></message>
<message><source>cannot read the file: %1</source>
    <translation>die Datei lässt sich nicht lesen: %1</translation></message>
<message><source>JSON has no comments; remove this one</source>
    <translation>JSON kennt keine Kommentare; entfernen Sie diesen</translation></message>
<message><source>JSON allows no comma before '%1'; remove it</source>
    <translation>JSON erlaubt kein Komma vor „%1“; entfernen Sie es</translation></message>
<message><source>JSON has no NaN or Infinity; write a number</source>
    <translation>JSON kennt weder NaN noch Infinity; schreiben Sie eine Zahl</translation></message>
<message><source>this line belongs to Markdown, not to the JSON; remove it</source>
    <translation>diese Zeile gehört zu Markdown, nicht zum JSON; entfernen Sie sie</translation></message>
<message><source>JSON takes only straight double quotes</source>
    <translation>JSON nimmt nur gerade doppelte Anführungszeichen</translation></message>
<message><source>the key '%1' appears twice; remove one</source>
    <translation>der Schlüssel „%1“ kommt zweimal vor; entfernen Sie einen</translation></message>
<message><source>unexpected end of the file; a quote or a bracket is not closed</source>
    <translation>unerwartetes Dateiende; ein Anführungszeichen oder eine Klammer ist nicht geschlossen</translation></message>
<message><source>not valid JSON: %1</source>
    <translation>kein gültiges JSON: %1</translation></message>
<message><source>the nesting is deeper than %1 levels; flatten it</source>
    <translation>die Verschachtelung ist tiefer als %1 Ebenen; machen Sie sie flacher</translation></message>
<message><source>the integer %1 does not fit in 64 bits; write it with a point to make it a double</source>
    <translation>die Ganzzahl %1 passt nicht in 64 Bit; mit einem Punkt wird sie zum double</translation></message>
<message><source>the text is empty; JSON was expected</source>
    <translation>der Text ist leer; erwartet wurde JSON</translation></message>
<message><source>the text holds a zero byte; save it as UTF-8</source>
    <translation>der Text enthält ein Nullbyte; speichern Sie ihn als UTF-8</translation></message>
<message><source>cannot start '%1': %2</source>
    <translation>„%1“ lässt sich nicht starten: %2</translation></message>
<message><source>cannot watch '%1': %2</source>
    <translation>„%1“ lässt sich nicht überwachen: %2</translation></message>
<message><source>the text is not UTF-8; save it in that encoding</source>
    <translation>der Text ist kein UTF-8; speichern Sie ihn in dieser Kodierung</translation></message>
<message><source>cannot write the file: %1</source>
    <translation>die Datei lässt sich nicht schreiben: %1</translation></message>
<message><source>a document would have more than the limit of %1 values</source>
    <translation>ein Dokument hätte mehr als die Grenze von %1 Werten</translation></message>
<message><source>the schema seems unsatisfiable: no value was found that meets '%1'</source>
    <translation>das Schema scheint unerfüllbar: kein Wert wurde gefunden, der „%1“ erfüllt</translation></message>
<message><source>that is more than the limit of %1 instances, or of %2 objects in all</source>
    <translation>das ist mehr als die Grenze von %1 Instanzen oder von insgesamt %2 Objekten</translation></message>
<message><source>no well-formed instance was found</source>
    <translation>keine wohlgeformte Instanz wurde gefunden</translation></message>
<message numerus="yes"><source>only %n different instance(s) (was|were) found, so some are repeated</source>
    <translation><numerusform>nur %n verschiedene Instanz wurde gefunden, daher wiederholen sich einige</numerusform><numerusform>nur %n verschiedene Instanzen wurden gefunden, daher wiederholen sich einige</numerusform></translation></message>
<message><source>no instance was found that has it</source>
    <translation>keine Instanz damit wurde gefunden</translation></message>
<message><source>it did not fit into so few instances, or so few objects</source>
    <translation>es passte nicht in so wenige Instanzen oder Objekte</translation></message>
<message><source>it cannot be evaluated: %1</source>
    <translation>es lässt sich nicht auswerten: %1</translation></message>
<message><source>the evaluations ran out first</source>
    <translation>die Auswertungen gingen vorher aus</translation></message>
<message><source>not every instance could be brought to a size of %1; one has %2</source>
    <translation>nicht jede Instanz ließ sich auf die Größe %1 bringen; eine hat %2</translation></message>
<message><source>the class '%1' inherits from itself</source>
    <translation>die Klasse „%1“ erbt von sich selbst</translation></message>
<message><source>the class '%1' has two features named '%2'</source>
    <translation>die Klasse „%1“ hat zwei Merkmale namens „%2“</translation></message>
<message><source>the metamodel seems unsatisfiable: no model of up to %1 objects was found that meets the bounds of '%2'</source>
    <translation>das Metamodell scheint unerfüllbar: kein Modell mit bis zu %1 Objekten wurde gefunden, das die Grenzen von „%2“ einhält</translation></message>
<message><source>'%1' has a lower bound above its upper bound</source>
    <translation>„%1“ hat eine Untergrenze über seiner Obergrenze</translation></message>
<message><source>'%1' is required, and has no type of which Covey can write values</source>
    <translation>„%1“ ist Pflicht und hat keinen Typ, dessen Werte Covey schreiben kann</translation></message>
<message><source>'%1' needs more different values than its type '%2' has</source>
    <translation>„%1“ braucht mehr verschiedene Werte, als sein Typ „%2“ hat</translation></message>
<message><source>'%1' is required, and no concrete class fits its type '%2' there</source>
    <translation>„%1“ ist Pflicht, und keine konkrete Klasse passt dort zu seinem Typ „%2“</translation></message>
<message><source>'%1' nests more than %2 levels deep</source>
    <translation>„%1“ verschachtelt sich mehr als %2 Ebenen tief</translation></message>
<message><source>'%1' is endlessly recursive: each one requires another, through %2</source>
    <translation>„%1“ ist endlos rekursiv: jedes verlangt über %2 ein weiteres</translation></message>
<message><source>'%1' and '%2' are both required, and an object has only one container</source>
    <translation>„%1“ und „%2“ sind beide Pflicht, und ein Objekt hat nur einen Container</translation></message>
<message><source>the metamodel is unsatisfiable: %1</source>
    <translation>das Metamodell ist unerfüllbar: %1</translation></message>
<message><source>all its classes are abstract</source>
    <translation>alle seine Klassen sind abstrakt</translation></message>
<message><source>the root '%1' is no concrete class; the likeliest is '%2'</source>
    <translation>die Wurzel „%1“ ist keine konkrete Klasse; am wahrscheinlichsten ist „%2“</translation></message>
<message><source>'%1' cannot be the root, since '%2' is required</source>
    <translation>„%1“ kann nicht die Wurzel sein, da „%2“ Pflicht ist</translation></message>
<message><source>the transformation '%1' never worked: %2</source>
    <translation>die Transformation „%1“ gelang nie: %2</translation></message>
<message><source>the rule '%1' cannot be evaluated: %2</source>
    <translation>die Regel „%1“ lässt sich nicht auswerten: %2</translation></message>
<message><source>the rule '%1' seems unsatisfiable: no instance was found that meets it</source>
    <translation>die Regel „%1“ scheint unerfüllbar: keine Instanz wurde gefunden, die sie erfüllt</translation></message>
<message><source>the rules seem unsatisfiable: no instance was found that meets '%1' and those before it</source>
    <translation>die Regeln scheinen unerfüllbar: keine Instanz wurde gefunden, die „%1“ und die davor erfüllt</translation></message>
<message><source>in '%1': %2</source>
    <translation>in „%1“: %2</translation></message>
<message><source>this is XML, where JSON is needed</source>
    <translation>das ist XML, wo JSON gebraucht wird</translation></message>
<message><source>no document was found whose strings all have their 'format', so that is taken as an annotation</source>
    <translation>kein Dokument wurde gefunden, dessen Strings alle ihr „format“ haben; daher gilt es als Anmerkung</translation></message>
<message><source>these constraints are not evaluated, unless they are restated as rules in CEL: %1</source>
    <translation>diese Einschränkungen werden nur ausgewertet, wenn sie als Regeln in CEL formuliert sind: %1</translation></message>
<message><source>no class that can occur fits '%1' at both of its ends</source>
    <translation>keine mögliche Klasse passt an beiden Enden zu „%1“</translation></message>
<message><source>the class '%1' has no feature '%2'</source>
    <translation>die Klasse „%1“ hat kein Merkmal „%2“</translation></message>
<message><source>an object has only the methods add(feature), add(feature, class) and remove()</source>
    <translation>ein Objekt hat nur die Methoden add(feature), add(feature, class) und remove()</translation></message>
<message><source>'%1' cannot contain a '%2'</source>
    <translation>„%1“ kann kein „%2“ enthalten</translation></message>
<message><source>'%1' cannot hold %2</source>
    <translation>„%1“ kann %2 nicht aufnehmen</translation></message>
<message><source>'%1' is endlessly recursive: it refers to itself, and never to a part of the value</source>
    <translation>„%1“ ist endlos rekursiv: es verweist auf sich selbst und nie auf einen Teil des Werts</translation></message>
<message><source>the schema is unsatisfiable: no value can meet '%1'</source>
    <translation>das Schema ist unerfüllbar: kein Wert kann „%1“ erfüllen</translation></message>
<message><source>the schema is endlessly recursive: every value of '%1' must hold another, so no document is finite</source>
    <translation>das Schema ist endlos rekursiv: jeder Wert von „%1“ muss einen weiteren enthalten, daher ist kein Dokument endlich</translation></message>
<message><source>'%1' takes %2</source>
    <translation>„%1“ nimmt %2</translation></message>
<message><source>a schema is an object, true or false</source>
    <translation>ein Schema ist ein Objekt, true oder false</translation></message>
<message><source>a list of schemas</source>
    <translation>eine Liste von Schemas</translation></message>
<message><source>a string</source>
    <translation>ein String</translation></message>
<message><source>an object</source>
    <translation>ein Objekt</translation></message>
<message><source>a list of names</source>
    <translation>eine Liste von Namen</translation></message>
<message><source>a whole number that is not negative</source>
    <translation>eine nicht negative ganze Zahl</translation></message>
<message><source>a number above 0</source>
    <translation>eine Zahl über 0</translation></message>
<message><source>a list</source>
    <translation>eine Liste</translation></message>
<message><source>true or false</source>
    <translation>true oder false</translation></message>
<message><source>a number, or true beside '%1'</source>
    <translation>eine Zahl, oder true neben „%1“</translation></message>
<message><source>a number</source>
    <translation>eine Zahl</translation></message>
<message><source>one or more of %1</source>
    <translation>eines oder mehrere von %1</translation></message>
<message><source>it has a ')' too many</source>
    <translation>es hat ein „)“ zu viel</translation></message>
<message><source>Covey does not honour '%1' in it</source>
    <translation>Covey beachtet „%1“ darin nicht</translation></message>
<message><source>it ends too soon</source>
    <translation>es endet zu früh</translation></message>
<message><source>it is nested more than %1 levels deep</source>
    <translation>es ist mehr als %1 Ebenen tief verschachtelt</translation></message>
<message><source>'%1' has nothing to repeat</source>
    <translation>„%1“ hat nichts zu wiederholen</translation></message>
<message><source>a range of characters is out of order</source>
    <translation>ein Zeichenbereich steht verkehrt herum</translation></message>
<message><source>the pattern '%1' cannot be used: %2</source>
    <translation>das Muster „%1“ lässt sich nicht verwenden: %2</translation></message>
<message><source>Covey reads drafts 4 to 2020-12, not '%1'</source>
    <translation>Covey liest die Entwürfe 4 bis 2020-12, nicht „%1“</translation></message>
<message><source>'%1' is a remote reference, and Covey fetches nothing; save it beside the schema, and refer to that file</source>
    <translation>„%1“ ist ein entfernter Verweis, und Covey lädt nichts herunter; speichern Sie die Datei neben dem Schema und verweisen Sie darauf</translation></message>
<message><source>'%1' names no file beside the schema, and Covey fetches nothing</source>
    <translation>„%1“ nennt keine Datei neben dem Schema, und Covey lädt nichts herunter</translation></message>
<message><source>the reference '%1' leads nowhere</source>
    <translation>der Verweis „%1“ führt ins Leere</translation></message>
<message><source>the reference '%1' leads to no schema</source>
    <translation>der Verweis „%1“ führt zu keinem Schema</translation></message>
<message><source>Covey does not honour '%1' where its target depends on the path to it</source>
    <translation>Covey beachtet „%1“ nicht, wo sein Ziel vom Weg dorthin abhängt</translation></message>
<message><source>this cannot be done to an instance</source>
    <translation>das geht mit einer Instanz nicht</translation></message>
<message><source>no class has a feature '%1'; did you mean '%2'?</source>
    <translation>keine Klasse hat ein Merkmal „%1“; meinten Sie „%2“?</translation></message>
<message><source>no class has a feature '%1'</source>
    <translation>keine Klasse hat ein Merkmal „%1“</translation></message>
<message><source>unknown name '%1'; the instance is 'self'</source>
    <translation>unbekannter Name „%1“; die Instanz heißt „self“</translation></message>
<message><source>a macro takes a list or a map, not %1</source>
    <translation>ein Makro nimmt eine Liste oder Map, nicht %1</translation></message>
<message><source>a specification must give true or false, not %1</source>
    <translation>eine Spezifikation muss true oder false liefern, nicht %1</translation></message>
<message><source>unknown field '%1'; the fields are %2</source>
    <translation>unbekanntes Feld „%1“; die Felder sind %2</translation></message>
<message><source>a whole number from 1 to %1</source>
    <translation>eine ganze Zahl von 1 bis %1</translation></message>
<message><source>predicates by name, such as {"large": "size(self.items) &gt; 9"}</source>
    <translation>benannte Prädikate, etwa {"large": "size(self.items) &gt; 9"}</translation></message>
<message><source>an object with 'do', and perhaps 'for'</source>
    <translation>ein Objekt mit „do“ und vielleicht „for“</translation></message>
<message><source>Trying every command with %1 at %2</source>
    <translation>Probiert jeden Befehl mit %1 bei %2</translation></message>
<message><source>Draining %1 to %2, where faults of wrapping around would show</source>
    <translation>Leert %1 bis %2, wo sich Umlauffehler zeigen würden</translation></message>
<message><source>Growing %1 toward %2; the most so far is %3</source>
    <translation>Vergrößert %1 in Richtung %2; bisher höchstens %3</translation></message>
<message><source>Following the session up to the branch</source>
    <translation>Folgt der Sitzung bis zur Abzweigung</translation></message>
<message><source>Trying a trace that failed in an earlier run</source>
    <translation>Probiert einen Trace, der in einem früheren Lauf fehlschlug</translation></message>
<message><source>Heading for %1, along a way found in the model</source>
    <translation>Steuert auf %1 zu, auf einem im Modell gefundenen Weg</translation></message>
<message><source>Heading for a state in which the model says that an invariant or a commitment fails</source>
    <translation>Steuert auf einen Zustand zu, in dem laut Modell eine Invariante oder Zusage verletzt ist</translation></message>
<message><source>Climbing toward the condition of %1, which has not run</source>
    <translation>Nähert sich der Bedingung von %1, das noch nicht lief</translation></message>
<message><source>Learning where commands lead, since the model cannot say: %1 states so far, %2 of them split</source>
    <translation>Lernt, wohin Befehle führen, da das Modell es nicht sagt: bisher %1 Zustände, %2 davon geteilt</translation></message>
<message><source>Going on from where the model showed something new</source>
    <translation>Macht dort weiter, wo das Modell etwas Neues zeigte</translation></message>
<message><source>Drawing a value that the target compared with</source>
    <translation>Zieht einen Wert, mit dem das Ziel verglichen hat</translation></message>
<message><source>Walking at random</source>
    <translation>Geht zufällig</translation></message>
<message><source>Playing the corpus of earlier runs and other jobs; still to go: %1</source>
    <translation>Spielt den Korpus früherer Läufe und anderer Jobs; noch offen: %1</translation></message>
<message><source>Trying what has been done least after the same steps</source>
    <translation>Probiert, was nach denselben Schritten am seltensten geschah</translation></message>
<message><source>Walking with some commands left out, so that the others can build up</source>
    <translation>Geht ohne einige Befehle, damit die anderen etwas aufbauen können</translation></message>
<message><source>Walking at random, for about %1 steps</source>
    <translation>Geht zufällig, für etwa %1 Schritte</translation></message>
<message><source>Heading for %1, the nearest command that has not run</source>
    <translation>Steuert auf %1 zu, den nächsten Befehl, der noch nicht lief</translation></message>
<message><source>Heading for %1 → %2, the nearest pair that is not covered</source>
    <translation>Steuert auf %1 → %2 zu, das nächste nicht abgedeckte Paar</translation></message>
<message><source>Heading for %1 → %2 → %3, the nearest triple that is not covered</source>
    <translation>Steuert auf %1 → %2 → %3 zu, das nächste nicht abgedeckte Tripel</translation></message>
<message><source>Heading for the nearest state in which %1 has not run</source>
    <translation>Steuert auf den nächsten Zustand zu, in dem %1 noch nicht lief</translation></message>
<message><source>Heading for the nearest state that has not been seen</source>
    <translation>Steuert auf den nächsten noch nicht gesehenen Zustand zu</translation></message>
<message><source>the files of any.instance are not in the history; run the agent from its file</source>
    <translation>die Dateien von any.instance sind nicht im Verlauf; führen Sie den Agenten aus seiner Datei aus</translation></message>
<message><source>Varying the steps that reached new code</source>
    <translation>Variiert die Schritte, die neuen Code erreichten</translation></message>
<message><source>it is from another build than the code that ran</source>
    <translation>es stammt aus einem anderen Build als der ausgeführte Code</translation></message>
<message><source>this is not coverage data of GCC or Clang, or it is cut short</source>
    <translation>das sind keine Abdeckungsdaten von GCC oder Clang, oder sie sind abgeschnitten</translation></message>
<message><source>Varying the steps that reached new code, of which there are %1 edges so far</source>
    <translation>Variiert die Schritte, die neuen Code erreichten; bisherige Kanten: %1</translation></message>
<message><source>Looking for a value of %1</source>
    <translation>Sucht einen Wert von %1</translation></message>
<message><source>Driving %1 above %2</source>
    <translation>Treibt %1 über %2</translation></message>
<message><source>Driving %1 below %2</source>
    <translation>Treibt %1 unter %2</translation></message>
<message><source>gave %1</source>
    <translation>gab %1</translation></message>
<message><source>threw %1</source>
    <translation>warf %1</translation></message>
<message><source>threw %1 (%2)</source>
    <translation>warf %1 (%2)</translation></message>
<message><source>crashed (%1)</source>
    <translation>stürzte ab (%1)</translation></message>
<message><source>hung (%1)</source>
    <translation>hing (%1)</translation></message>
<message><source>failed (%1)</source>
    <translation>schlug fehl (%1)</translation></message>
<message><source>%1 %2, but in '%3' it %4</source>
    <translation>%1 %2, aber in „%3“: %4</translation></message>
<message><source>%1 gave %2, but in '%3' it gave %4</source>
    <translation>%1 gab %2, aber in „%3“ gab es %4</translation></message>
<message><source>%1 gave %2 at %3, but in '%4' it gave %5</source>
    <translation>%1 gab %2 bei %3, aber in „%4“ gab es %5</translation></message>
<message><source>'%1' does not start: %2</source>
    <translation>„%1“ startet nicht: %2</translation></message>
<message><source>'%1' cannot be started twice: %2</source>
    <translation>„%1“ lässt sich nicht zweimal starten: %2</translation></message>
<message><source>'%1' cannot take this call: %2; to compare the rest, leave the command out with --skip</source>
    <translation>„%1“ kann diesen Aufruf nicht annehmen: %2; lassen Sie den Befehl mit --skip aus, um den Rest zu vergleichen</translation></message>
<message><source>its process ended</source>
    <translation>sein Prozess endete</translation></message>
<message><source>an earlier call gave it no such object</source>
    <translation>ein früherer Aufruf gab ihm kein solches Objekt</translation></message>
<message><source>'%1' reads a result of the target, so there is no pure model</source>
    <translation>„%1“ liest ein Ergebnis des Testobjekts, daher gibt es kein reines Modell</translation></message>
<message><source>the agent has no commands, so there is nothing to search</source>
    <translation>der Agent hat keine Befehle, es gibt also nichts zu durchsuchen</translation></message>
<message><source>there is no target to probe</source>
    <translation>es gibt kein Testobjekt zum Sondieren</translation></message>
<message><source>the worker's answer is damaged; the target may have overwritten its memory</source>
    <translation>die Antwort des Workers ist beschädigt; vielleicht hat das Testobjekt seinen Speicher überschrieben</translation></message>
<message><source>--against: %1</source>
    <translation>--against: %1</translation></message>
<message><source>a suite or a pure model makes no calls to compare</source>
    <translation>eine Suite oder ein reines Modell macht keine Aufrufe, die sich vergleichen ließen</translation></message>
<message><source>each target needs a server of its own; give the agent a 'start' command, and ${port} in 'base_url'</source>
    <translation>jedes Testobjekt braucht einen eigenen Server; geben Sie dem Agenten einen „start“-Befehl und ${port} in „base_url“</translation></message>
<message><source>it takes a module, a library or a git revision</source>
    <translation>erwartet wird ein Modul, eine Bibliothek oder eine Git-Revision</translation></message>
<message><source>'%1' is both a path and a git revision; write './%1' for the path, or '%1~0' for the revision</source>
    <translation>„%1“ ist sowohl ein Pfad als auch eine Git-Revision; schreiben Sie „./%1“ für den Pfad oder „%1~0“ für die Revision</translation></message>
<message><source>the revision '%1' does not hold '%2', which is %3; install or build the other version elsewhere, and give its path</source>
    <translation>die Revision „%1“ enthält „%2“ nicht, denn das ist %3; installieren oder bauen Sie die andere Version anderswo und geben Sie ihren Pfad an</translation></message>
<message><source>no file of the repository</source>
    <translation>keine Datei des Repositorys</translation></message>
<message><source>'%1' is no git revision and no folder; for a target that is a program, name a revision, or the agent's folder in another checkout</source>
    <translation>„%1“ ist weder eine Git-Revision noch ein Ordner; nennen Sie für ein Programm als Testobjekt eine Revision oder den Ordner des Agenten in einer anderen Arbeitskopie</translation></message>
<message><source>'%1' is no path, no module and no git revision</source>
    <translation>„%1“ ist kein Pfad, kein Modul und keine Git-Revision</translation></message>
<message><source>'%1' is no path and no module, and the agent is in no git repository</source>
    <translation>„%1“ ist weder ein Pfad noch ein Modul, und der Agent liegt in keinem Git-Repository</translation></message>
<message><source>git failed: %1</source>
    <translation>git schlug fehl: %1</translation></message>
<message><source>the submodule '%1': %2</source>
    <translation>das Submodul „%1“: %2</translation></message>
<message><source>cannot set up '%1': %2</source>
    <translation>„%1“ lässt sich nicht einrichten: %2</translation></message>
<message numerus="yes"><source>what varies from run to run of the same code was not compared with '%1', in %n place(s): %2</source>
    <translation><numerusform>was bei gleichem Code von Lauf zu Lauf schwankt, wurde an %n Stelle nicht mit „%1“ verglichen: %2</numerusform><numerusform>was bei gleichem Code von Lauf zu Lauf schwankt, wurde an %n Stellen nicht mit „%1“ verglichen: %2</numerusform></translation></message>
<message><source>no answer could be compared with '%1': no call was made, or each answer varies</source>
    <translation>keine Antwort ließ sich mit „%1“ vergleichen: Es gab keinen Aufruf, oder jede Antwort schwankt</translation></message>
<message><source>'%1' is the same code as the target</source>
    <translation>„%1“ ist derselbe Code wie das Testobjekt</translation></message>
<message><source>'%1' read %2 from the working copy, so the code may have been compared with itself; reach that file by a relative path, or name its folder in the target's PYTHONPATH or PATH</source>
    <translation>„%1“ las %2 aus der Arbeitskopie, der Code wurde also vielleicht mit sich selbst verglichen; erreichen Sie die Datei über einen relativen Pfad oder nennen Sie ihren Ordner im PYTHONPATH oder PATH des Testobjekts</translation></message>
<message><source>this system does not let Covey see whether the program ran the files of '%1', and not those of the working copy</source>
    <translation>dieses System lässt Covey nicht sehen, ob das Programm die Dateien von „%1“ ausführte und nicht die der Arbeitskopie</translation></message>
<message><source>the target read no file of '%1', so it was compared with itself; start it from the repository's files, and not from an install</source>
    <translation>das Testobjekt las keine Datei von „%1“ und wurde daher mit sich selbst verglichen; starten Sie es aus den Dateien des Repositorys und nicht aus einer Installation</translation></message>
<message><source>it needs a name</source>
    <translation>ein Name fehlt</translation></message>
<message><source>the name '%1' is taken</source>
    <translation>der Name „%1“ ist vergeben</translation></message>
<message><source>'%1' cannot be a name: use letters, digits and _, and no word of the language</source>
    <translation>„%1“ kann kein Name sein: verwenden Sie Buchstaben, Ziffern und _ und kein Wort der Sprache</translation></message>
<message><source>'%1' is not a variable of this agent</source>
    <translation>„%1“ ist keine Variable dieses Agenten</translation></message>
<message><source>'%1' already means something else in %2</source>
    <translation>„%1“ bedeutet in %2 schon etwas anderes</translation></message>
<message><source>there is no file or folder '%1'</source>
    <translation>es gibt keine Datei und keinen Ordner „%1“</translation></message>
<message><source>an entry of a typed map is [key, value]</source>
    <translation>ein Eintrag einer typisierten Map ist [key, value]</translation></message>
<message><source>a typed value is written like {"int": "1"}</source>
    <translation>ein typisierter Wert wird wie {"int": "1"} geschrieben</translation></message>
<message><source>cancelled</source>
    <translation>abgebrochen</translation></message>
<message><source>the target was still loading after %1 seconds</source>
    <translation>das Testobjekt lud nach %1 Sekunden immer noch</translation></message>
<message><source>the target ended the process that was loading it (%1). %2</source>
    <translation>das Testobjekt hat den Prozess beendet, der es lud (%1). %2</translation></message>
<message><source>%1; it is loaded in a scratch folder, and may write nowhere else, unless 'covey new' is given --unconfined or the agent has "confined": false</source>
    <translation>%1; es wird in einem Wegwerfordner geladen und darf sonst nirgends schreiben, außer „covey new“ erhält --unconfined oder der Agent hat "confined": false</translation></message>
<message><source>'%1' did not end within %2 seconds</source>
    <translation>„%1“ endete nicht innerhalb von %2 Sekunden</translation></message>
<message><source>Interpreter</source>
    <translation>Interpreter</translation></message>
<message><source>The interpreter, if not the one on the PATH</source>
    <translation>Der Interpreter, falls nicht der im PATH</translation></message>
<message><source>Python module</source>
    <translation>Python-Modul</translation></message>
<message><source>Imports a module and lists its functions, classes and methods.</source>
    <translation>Importiert ein Modul und listet seine Funktionen, Klassen und Methoden auf.</translation></message>
<message><source>Module</source>
    <translation>Modul</translation></message>
<message><source>A Python module's name, or its file</source>
    <translation>Der Name eines Python-Moduls oder seine Datei</translation></message>
<message><source>Node.js module</source>
    <translation>Node.js-Modul</translation></message>
<message><source>Loads a CommonJS or ES module and lists its functions, classes and methods.</source>
    <translation>Lädt ein CommonJS- oder ES-Modul und listet seine Funktionen, Klassen und Methoden auf.</translation></message>
<message><source>A package that is installed beside the agent, or a file</source>
    <translation>Ein Paket, das neben dem Agenten installiert ist, oder eine Datei</translation></message>
<message><source>C or C++</source>
    <translation>C oder C++</translation></message>
<message><source>Reads a header or a source file, and lists its functions and classes.</source>
    <translation>Liest einen Header oder eine Quelldatei und listet deren Funktionen und Klassen auf.</translation></message>
<message><source>File</source>
    <translation>Datei</translation></message>
<message><source>A header or a source file, or a header's name on the include path</source>
    <translation>Ein Header oder eine Quelldatei, oder der Name eines Headers im Include-Pfad</translation></message>
<message><source>Classes</source>
    <translation>Klassen</translation></message>
<message><source>If not all of the file's; a template with its arguments</source>
    <translation>Falls nicht alle der Datei; ein Template mit seinen Argumenten</translation></message>
<message><source>Sources</source>
    <translation>Quelltexte</translation></message>
<message><source>What defines them, if not the file of the same name</source>
    <translation>Was sie definiert, falls nicht die gleichnamige Datei</translation></message>
<message><source>Library</source>
    <translation>Bibliothek</translation></message>
<message><source>Or their library: a file, or a name such as libz.so.1</source>
    <translation>Oder ihre Bibliothek: eine Datei oder ein Name wie libz.so.1</translation></message>
<message><source>Compiler flags</source>
    <translation>Compileroptionen</translation></message>
<message><source>Such as -I, -D and -l, unless compile_commands.json has them</source>
    <translation>Etwa -I, -D und -l, sofern compile_commands.json sie nicht enthält</translation></message>
<message><source>Allocations</source>
    <translation>Allokationen</translation></message>
<message><source>Make an allocation fail now and then</source>
    <translation>Hin und wieder eine Allokation fehlschlagen lassen</translation></message>
<message><source>Command line</source>
    <translation>Befehlszeile</translation></message>
<message><source>Reads a program's --help, and lists its subcommands with their arguments.</source>
    <translation>Liest die --help-Ausgabe eines Programms und listet seine Unterbefehle mit ihren Argumenten auf.</translation></message>
<message><source>Command</source>
    <translation>Befehl</translation></message>
<message><source>A program, with what comes before its own arguments</source>
    <translation>Ein Programm, mit dem, was vor seinen eigenen Argumenten steht</translation></message>
<message><source>Test suite</source>
    <translation>Testsuite</translation></message>
<message><source>Stands for the tests that you have, so that Covey records them and selects among them.</source>
    <translation>Steht für Ihre vorhandenen Tests, damit Covey sie aufzeichnet und unter ihnen auswählt.</translation></message>
<message><source>Tests</source>
    <translation>Tests</translation></message>
<message><source>A CTest build, a GoogleTest or Catch2 program, or pytest's folder</source>
    <translation>Ein CTest-Build, ein GoogleTest- oder Catch2-Programm oder der Ordner für pytest</translation></message>
<message><source>OpenAPI document</source>
    <translation>OpenAPI-Dokument</translation></message>
<message><source>Makes a command of each operation, and keeps track of what is created and deleted.</source>
    <translation>Macht aus jeder Operation einen Befehl und merkt sich, was angelegt und gelöscht wird.</translation></message>
<message><source>Document</source>
    <translation>Dokument</translation></message>
<message><source>OpenAPI 2.0, 3.0 or 3.1, as JSON or YAML</source>
    <translation>OpenAPI 2.0, 3.0 oder 3.1, als JSON oder YAML</translation></message>
<message><source>Base URL</source>
    <translation>Basis-URL</translation></message>
<message><source>A server that is yours to test; by default one on this machine</source>
    <translation>Ein Server, den Sie testen dürfen; standardmäßig einer auf diesem Rechner</translation></message>
<message><source>Start command</source>
    <translation>Startbefehl</translation></message>
<message><source>What starts the server, with ${port} for a free port</source>
    <translation>Was den Server startet, mit ${port} für einen freien Port</translation></message>
<message><source>GraphWalker model</source>
    <translation>GraphWalker-Modell</translation></message>
<message><source>Converts vertices, edges, guards and actions into modes and commands.</source>
    <translation>Wandelt Knoten, Kanten, Wächter und Aktionen in Modi und Befehle um.</translation></message>
<message><source>Model</source>
    <translation>Modell</translation></message>
<message><source>A GraphWalker model, as JSON or yEd GraphML</source>
    <translation>Ein GraphWalker-Modell, als JSON oder yEd-GraphML</translation></message>
<message><source>--%1 is missing. %2</source>
    <translation>--%1 fehlt. %2</translation></message>
<message><source>there is no folder '%1' to put the agent in</source>
    <translation>es gibt keinen Ordner „%1“ für den Agenten</translation></message>
<message><source>no driver named '%1' can be drafted with --%2</source>
    <translation>kein Treiber namens '%1' lässt sich mit --%2 entwerfen</translation></message>
<message><source>the vertex '%1' is blocked, so the edges into it are switched off</source>
    <translation>der Knoten „%1“ ist gesperrt, daher sind die Kanten dorthin abgeschaltet</translation></message>
<message><source>the edge '%1' joins '%2', which is not a vertex of its model</source>
    <translation>die Kante „%1“ berührt „%2“, das kein Knoten ihres Modells ist</translation></message>
<message><source>an agent has at most %1 commands; split the model</source>
    <translation>ein Agent hat höchstens %1 Befehle; teilen Sie das Modell</translation></message>
<message><source>the model has no edges, so there is nothing to walk</source>
    <translation>das Modell hat keine Kanten, es gibt also nichts zu begehen</translation></message>
<message><source>the model names no start, so the agent starts at '%1'</source>
    <translation>das Modell nennt keinen Start, daher beginnt der Agent bei „%1“</translation></message>
<message><source>the action '%1' of '%2' is left out: %3</source>
    <translation>die Aktion „%1“ von „%2“ entfällt: %3</translation></message>
<message><source>the edge '%1' leads nowhere, so its command stays in its mode</source>
    <translation>die Kante „%1“ führt nirgendwohin, daher bleibt ihr Befehl in seinem Modus</translation></message>
<message><source>the edge '%1' is blocked, so its condition is false</source>
    <translation>die Kante „%1“ ist gesperrt, daher ist ihre Bedingung false</translation></message>
<message><source>the guard '%1' is not translated, and '%2' is off until you write its condition: %3</source>
    <translation>der Wächter „%1“ ist nicht übersetzt, und „%2“ ist aus, bis Sie die Bedingung schreiben: %3</translation></message>
<message><source>the dependency %1 of '%2' has no counterpart</source>
    <translation>die Abhängigkeit %1 von „%2“ hat keine Entsprechung</translation></message>
<message><source>the generator '%1' has no counterpart; the agent's goal is to walk every edge</source>
    <translation>der Generator „%1“ hat keine Entsprechung; das Ziel des Agenten ist, jede Kante zu begehen</translation></message>
<message><source>not valid XML: %1</source>
    <translation>kein gültiges XML: %1</translation></message>
<message><source>this is not a GraphWalker model: it has no 'models'</source>
    <translation>das ist kein GraphWalker-Modell: es hat keine „models“</translation></message>
<message><source>there is no remainder of fractions</source>
    <translation>für Brüche gibt es keinen Rest</translation></message>
<message><source>'%1' has no counterpart</source>
    <translation>„%1“ hat keine Entsprechung</translation></message>
<message><source>it is nested too deeply</source>
    <translation>es ist zu tief verschachtelt</translation></message>
<message><source>nothing in the model sets '%1'</source>
    <translation>nichts im Modell setzt „%1“</translation></message>
<message><source>a condition cannot draw a random number</source>
    <translation>eine Bedingung kann keine Zufallszahl ziehen</translation></message>
<message><source>Finding what makes, lends, takes over and frees each object</source>
    <translation>Sucht, was jedes Objekt erzeugt, verleiht, übernimmt und freigibt</translation></message>
<message><source>Finding preconditions</source>
    <translation>Sucht Vorbedingungen</translation></message>
<message><source>%1 crashes unless %2, so the draft keeps to that; if it is no precondition, it is a bug</source>
    <translation>%1 stürzt ab, außer wenn %2; der Entwurf hält sich daran. Ist das keine Vorbedingung, so ist es ein Fehler</translation></message>
<message><source>these are left out since they failed, and each has either a precondition or a bug: %1</source>
    <translation>diese werden ausgelassen, weil sie scheiterten, und jede hat entweder eine Vorbedingung oder einen Fehler: %1</translation></message>
<message><source>Running the draft, to see what it misuses</source>
    <translation>Führt den Entwurf aus, um zu sehen, was er falsch benutzt</translation></message>
<message><source>probing ran out of time, so the draft may misuse some functions; choose fewer of them</source>
    <translation>die Zeit zum Sondieren ist abgelaufen, daher benutzt der Entwurf manche Funktionen vielleicht falsch; wählen Sie weniger</translation></message>
<message><source>Finding what each function takes</source>
    <translation>Sucht, was jede Funktion annimmt</translation></message>
<message><source>Finding what constructs it</source>
    <translation>Sucht, was sie erzeugt</translation></message>
<message><source>Finding whether it is a container</source>
    <translation>Prüft, ob sie ein Container ist</translation></message>
<message><source>Finding what each method takes and does</source>
    <translation>Sucht, was jede Methode annimmt und tut</translation></message>
<message><source>Trying the laws in long episodes</source>
    <translation>Erprobt die Gesetze in langen Episoden</translation></message>
<message><source>%1: “%2” held in %3 of %4 probes, so it is not checked; the others may show a bug</source>
    <translation>%1: „%2“ hielt in %3 von %4 Proben und wird daher nicht geprüft; die übrigen zeigen vielleicht einen Fehler</translation></message>
<message><source>a class cannot be added to an agent that has its target; draft a new agent</source>
    <translation>einem Agenten, der sein Testobjekt schon hat, lässt sich keine Klasse hinzufügen; entwerfen Sie einen neuen Agenten</translation></message>
<message><source>nothing defines the header's functions; give their files with --source, or their --library</source>
    <translation>nichts definiert die Funktionen des Headers; geben Sie ihre Dateien mit --source an oder ihre --library</translation></message>
<message><source>with its aliases written out, it has over %1 values or nesting over %2 levels deep</source>
    <translation>mit ausgeschriebenen Aliasen hat es über %1 Werte oder ist über %2 Ebenen tief verschachtelt</translation></message>
<message><source>YAML is indented with spaces, and here is a tab</source>
    <translation>YAML wird mit Leerzeichen eingerückt, und hier steht ein Tabulator</translation></message>
<message><source>a no-break space follows the colon; type a plain one</source>
    <translation>auf den Doppelpunkt folgt ein geschütztes Leerzeichen; tippen Sie ein normales</translation></message>
<message><source>this cannot be read as YAML: %1</source>
    <translation>das lässt sich nicht als YAML lesen: %1</translation></message>
<message><source>the reference '%1' leads round in a circle</source>
    <translation>der Verweis „%1“ führt im Kreis</translation></message>
<message><source>Covey fetches nothing; save '%1' beside the document, and refer to that file</source>
    <translation>Covey lädt nichts herunter; speichern Sie „%1“ neben dem Dokument und verweisen Sie auf diese Datei</translation></message>
<message><source>the reference '%1' leads nowhere: there is no '%2'</source>
    <translation>der Verweis „%1“ führt ins Leere: es gibt kein „%2“</translation></message>
<message><source>the agent creates and deletes data, so 'base_url' is %1; point it at a server that is yours to test</source>
    <translation>der Agent erzeugt und löscht Daten, daher ist „base_url“ %1; richten Sie es auf einen Server, den Sie testen dürfen</translation></message>
<message><source>this is no OpenAPI document of version 2 or 3: it needs 'openapi' or 'swagger' at its top, with such a number</source>
    <translation>das ist kein OpenAPI-Dokument der Version 2 oder 3: es braucht oben „openapi“ oder „swagger“ mit einer solchen Nummer</translation></message>
<message><source>there are no operations under 'paths'</source>
    <translation>unter „paths“ gibt es keine Operationen</translation></message>
<message><source>%1 answers as its description says, keeps what was created, and loses what was deleted.</source>
    <translation>%1 antwortet wie beschrieben, behält Angelegtes und verliert Gelöschtes.</translation></message>
<message><source>credentials are read from these variables of the environment: %1</source>
    <translation>Zugangsdaten werden aus diesen Umgebungsvariablen gelesen: %1</translation></message>
<message><source>What was deleted is gone.</source>
    <translation>Was gelöscht wurde, ist weg.</translation></message>
<message><source>its reply is a stream, which may never end</source>
    <translation>ihre Antwort ist ein Datenstrom, der vielleicht nie endet</translation></message>
<message><source>it may change or delete what the agent did not create</source>
    <translation>es könnte ändern oder löschen, was der Agent nicht angelegt hat</translation></message>
<message><source>'%1' must be true or false, not %2</source>
    <translation>„%1“ muss true oder false sein, nicht %2</translation></message>
<message><source>'%1' must be a number, not %2</source>
    <translation>„%1“ muss eine Zahl sein, nicht %2</translation></message>
<message><source>'%1' must be a whole number from 0, not %2</source>
    <translation>„%1“ muss eine ganze Zahl ab 0 sein, nicht %2</translation></message>
<message><source>'%1' must be a list, not %2</source>
    <translation>„%1“ muss eine Liste sein, nicht %2</translation></message>
<message><source>'%1' must be text in quotes, not %2</source>
    <translation>„%1“ muss Text in Anführungszeichen sein, nicht %2</translation></message>
<message><source>'%1' must be a map, not %2</source>
    <translation>„%1“ muss eine Map sein, nicht %2</translation></message>
<message><source>the command is empty</source>
    <translation>der Befehl ist leer</translation></message>
<message><source>its --help shows no arguments, so it is given a word or two</source>
    <translation>seine --help-Ausgabe zeigt keine Argumente, daher bekommt es ein oder zwei Wörter</translation></message>
<message><source>'%1' is no build folder with CTest tests, no program of GoogleTest or Catch2, and has no files for pytest</source>
    <translation>„%1“ ist kein Build-Ordner mit CTest-Tests, kein Programm von GoogleTest oder Catch2 und hat keine Dateien für pytest</translation></message>
<message><source>'%1' was never enabled in %2 seconds of exploring; look at its condition</source>
    <translation>„%1“ war in %2 Sekunden Erkundung nie freigegeben; prüfen Sie seine Bedingung</translation></message>
<message><source>the type of a variadic argument depends on the target</source>
    <translation>der Typ eines variadischen Arguments hängt vom Testobjekt ab</translation></message>
<message><source>it copies an array whose length depends on the target</source>
    <translation>es kopiert ein Array, dessen Länge vom Testobjekt abhängt</translation></message>
<message><source>it passes fields to C that depend on the target</source>
    <translation>es übergibt Felder an C, die vom Testobjekt abhängen</translation></message>
<message><source>only Covey can make an allocation fail</source>
    <translation>nur Covey kann eine Allokation fehlschlagen lassen</translation></message>
<message><source>a C type is no value there</source>
    <translation>ein C-Typ ist dort kein Wert</translation></message>
<message><source>there is no '%1' there</source>
    <translation>dort gibt es kein „%1“</translation></message>
<message><source>a value of the type '%1' cannot be written down</source>
    <translation>ein Wert des Typs „%1“ lässt sich nicht aufschreiben</translation></message>
<message><source>there is no way to write %1 there</source>
    <translation>%1 lässt sich dort nicht schreiben</translation></message>
<message><source>tests can be exported for the python, node, native, shell and http drivers; keep this trace, and run it with covey replay</source>
    <translation>Tests lassen sich für die Treiber python, node, native, shell und http exportieren; behalten Sie diesen Trace und führen Sie ihn mit covey replay aus</translation></message>
<message><source>a trace of the %1 driver is exported as %2, not as %3</source>
    <translation>ein Trace des Treibers %1 wird als %2 exportiert, nicht als %3</translation></message>
<message><source>a failure of the kind '%1' is not one of a call or an assertion, so it cannot be exported; run the trace with covey replay</source>
    <translation>ein Fehlschlag der Art „%1“ betrifft weder Aufruf noch Zusicherung und lässt sich daher nicht exportieren; führen Sie den Trace mit covey replay aus</translation></message>
<message><source>the trace cannot be written for the shell: %1; try --as pytest</source>
    <translation>der Trace lässt sich nicht für die Shell schreiben: %1; versuchen Sie --as pytest</translation></message>
<message><source>the trace cannot be written as %1: %2</source>
    <translation>der Trace lässt sich nicht als %1 schreiben: %2</translation></message>
<message><source>a pattern has '%1' where the test's library has nothing like it</source>
    <translation>ein Muster enthält „%1“, wofür die Bibliothek des Tests nichts Entsprechendes hat</translation></message>
<message><source>a dict cannot tell the key %1 from a number</source>
    <translation>ein dict kann den Schlüssel %1 nicht von einer Zahl unterscheiden</translation></message>
<message><source>a shell has no word for a map, or for a list of other things than strings</source>
    <translation>eine Shell hat kein Wort für eine Map oder für eine Liste aus anderem als Zeichenketten</translation></message>
<message><source>a shell cannot pass a list as JSON</source>
    <translation>eine Shell kann eine Liste nicht als JSON übergeben</translation></message>
<message><source>a shell has no variable named %1</source>
    <translation>eine Shell hat keine Variable namens %1</translation></message>
<message><source>a shell's messages are not the same</source>
    <translation>die Meldungen einer Shell sind nicht dieselben</translation></message>
<message><source>a shell compares no doubles, uints or maps</source>
    <translation>eine Shell vergleicht keine doubles, uints oder Maps</translation></message>
<message><source>a shell has no '%1' for such operands</source>
    <translation>eine Shell hat kein „%1“ für solche Operanden</translation></message>
<message><source>it has a part that may fail, and whose value is not used</source>
    <translation>es hat einen Teil, der fehlschlagen kann und dessen Wert nicht verwendet wird</translation></message>
<message><source>the type of its value depends on the target</source>
    <translation>der Typ seines Werts hängt vom Testobjekt ab</translation></message>
<message><source>the replay did not get as far as the reset</source>
    <translation>das Replay kam nicht bis zum Reset</translation></message>
<message><source>in '%1', %2</source>
    <translation>in „%1“: %2</translation></message>
<message><source>the assertion fails whatever the target does, so no test of it could pass</source>
    <translation>die Zusicherung schlägt fehl, was das Testobjekt auch tut; kein Test dafür könnte bestehen</translation></message>
<message><source>it needs a draw that the trace never made</source>
    <translation>es braucht eine Ziehung, die der Trace nie gemacht hat</translation></message>
<message><source>it draws for each of the target's items, and their number may change</source>
    <translation>es zieht für jedes Element des Testobjekts, und deren Anzahl kann sich ändern</translation></message>
<message><source>its pattern depends on the target</source>
    <translation>sein Muster hängt vom Testobjekt ab</translation></message>
<message><source>this failure needs earlier episodes, and an exported test has only one; keep the trace, and run it with covey replay</source>
    <translation>dieser Fehler braucht frühere Episoden, und ein exportierter Test hat nur eine; behalten Sie die Spur und führen Sie sie mit covey replay aus</translation></message>
<message><source>stopped</source>
    <translation>gestoppt</translation></message>
<message><source>these steps do not always show the failure, so a test of them could pass on the faulty code</source>
    <translation>diese Schritte zeigen den Fehlschlag nicht immer, daher könnte ein Test aus ihnen am fehlerhaften Code bestehen</translation></message>
<message><source>the test was not run, so nothing shows that it does as the trace does: %1</source>
    <translation>der Test wurde nicht ausgeführt, daher zeigt nichts, dass er sich wie der Trace verhält: %1</translation></message>
<message><source>the test did not end within %1 s, so it is not written</source>
    <translation>der Test endete nicht innerhalb von %1 s und wird daher nicht geschrieben</translation></message>
<message><source>'%1' has no pytest</source>
    <translation>„%1“ hat kein pytest</translation></message>
<message><source>'%1' finds no Catch2</source>
    <translation>„%1“ findet kein Catch2</translation></message>
<message><source>the test does not compile, so it is not written</source>
    <translation>der Test lässt sich nicht übersetzen und wird daher nicht geschrieben</translation></message>
<message><source>the test passes although the trace fails, so it is not written; keep the trace, and run it with covey replay</source>
    <translation>der Test besteht, obwohl der Trace fehlschlägt, und wird daher nicht geschrieben; behalten Sie den Trace und führen Sie ihn mit covey replay aus</translation></message>
<message><source>the test does not fail where and as the trace does, so it is not written</source>
    <translation>der Test schlägt nicht dort und so fehl wie der Trace und wird daher nicht geschrieben</translation></message>
<message><source>the test does not pass although the trace does, so it is not written</source>
    <translation>der Test besteht nicht, obwohl der Trace besteht, und wird daher nicht geschrieben</translation></message>
<message><source>Install Graphviz for a tidier layout: its program “dot” was not found</source>
    <translation>Installieren Sie Graphviz für eine klarere Anordnung: sein Programm „dot“ wurde nicht gefunden</translation></message>
<message numerus="yes"><source>the graph has only the first %n state(s)</source>
    <translation><numerusform>der Graph zeigt nur den ersten %n Zustand</numerusform><numerusform>der Graph zeigt nur die ersten %n Zustände</numerusform></translation></message>
<message><source>the agent has no modes</source>
    <translation>der Agent hat keine Modi</translation></message>
<message><source>a draw has too many values to try, so states and steps may be missing</source>
    <translation>eine Ziehung hat zu viele Werte, um alle zu probieren; Zustände und Schritte können fehlen</translation></message>
<message><source>there is no such history</source>
    <translation>diesen Verlauf gibt es nicht</translation></message>
<message><source>run %1 has no failure %2</source>
    <translation>Lauf %1 hat keinen Fehlschlag %2</translation></message>
<message><source>this is the history itself; name another file</source>
    <translation>das ist der Verlauf selbst; nennen Sie eine andere Datei</translation></message>
<message><source>the history has no code coverage of '%1'</source>
    <translation>der Verlauf enthält keine Codeabdeckung von '%1'</translation></message>
<message><source>'%1' is not in the code that was measured</source>
    <translation>„%1“ ist nicht im gemessenen Code</translation></message>
<message><source>"%1" is not a date that can be read; write it as 2024-03-31T10:00:00+00:00</source>
    <translation>„%1“ ist kein lesbares Datum; schreiben Sie es wie 2024-03-31T10:00:00+00:00</translation></message>
<message><source>this benchmark needs "%1", a finite number that is not negative</source>
    <translation>dieser Benchmark braucht „%1“, eine endliche Zahl, die nicht negativ ist</translation></message>
<message><source>this benchmark has no name</source>
    <translation>dieser Benchmark hat keinen Namen</translation></message>
<message><source>'%1' is no unit of time; it should be ns, us, ms or s</source>
    <translation>„%1“ ist keine Zeiteinheit; möglich sind ns, us, ms und s</translation></message>
<message><source>this is not the JSON of Google Benchmark, pytest-benchmark or hyperfine: it has neither "benchmarks" nor "results"</source>
    <translation>das ist kein JSON von Google Benchmark, pytest-benchmark oder hyperfine: es hat weder "benchmarks" noch "results"</translation></message>
<message><source>cannot be read: %1</source>
    <translation>lässt sich nicht lesen: %1</translation></message>
<message><source>this is neither a Cobertura nor a JaCoCo report</source>
    <translation>das ist weder ein Cobertura- noch ein JaCoCo-Bericht</translation></message>
<message><source>elements are nested more than %1 deep</source>
    <translation>Elemente sind mehr als %1 Ebenen tief verschachtelt</translation></message>
<message><source>this is not well-formed XML: %1</source>
    <translation>das ist kein wohlgeformtes XML: %1</translation></message>
<message><source>'%1' should be a number, not '%2'</source>
    <translation>„%1“ sollte eine Zahl sein, nicht „%2“</translation></message>
<message><source>this line has more than %1 branches</source>
    <translation>diese Zeile hat mehr als %1 Zweige</translation></message>
<message><source>a line cannot have taken %1 of %2 branches</source>
    <translation>eine Zeile kann nicht %1 von %2 Zweigen genommen haben</translation></message>
<message><source>this class has no 'filename'</source>
    <translation>diese Klasse hat keinen „filename“</translation></message>
<message><source>'%1' stands outside a record; an 'SF:' line must come first</source>
    <translation>„%1“ steht außerhalb eines Datensatzes; zuerst muss eine „SF:“-Zeile kommen</translation></message>
<message><source>'%1' is not a line of LCOV</source>
    <translation>„%1“ ist keine LCOV-Zeile</translation></message>
<message><source>this line is longer than %1 characters</source>
    <translation>diese Zeile ist länger als %1 Zeichen</translation></message>
<message><source>the file is cut short: its last record has no 'end_of_record'</source>
    <translation>die Datei ist abgeschnitten: ihrem letzten Datensatz fehlt „end_of_record“</translation></message>
<message><source>the file is empty</source>
    <translation>die Datei ist leer</translation></message>
<message><source>this is a database; 'covey history merge' adds another history</source>
    <translation>das ist eine Datenbank; „covey history merge“ fügt einen anderen Verlauf hinzu</translation></message>
<message><source>this file is compressed; unpack it first, or save a workbook as CSV</source>
    <translation>diese Datei ist komprimiert; entpacken Sie sie zuerst oder speichern Sie eine Arbeitsmappe als CSV</translation></message>
<message><source>there is no JUnit report in this folder</source>
    <translation>in diesem Ordner liegt kein JUnit-Bericht</translation></message>
<message><source>the columns have no names; add a header, and name the one to read 'value'</source>
    <translation>die Spalten haben keine Namen; fügen Sie eine Kopfzeile hinzu und nennen Sie die zu lesende „value“</translation></message>
<message><source>there is no column '%1'; there are: %2</source>
    <translation>es gibt keine Spalte „%1“; vorhanden sind: %2</translation></message>
<message><source>it is not clear which column to read; name one with --column: %1</source>
    <translation>es ist unklar, welche Spalte zu lesen ist; nennen Sie eine mit --column: %1</translation></message>
<message><source>this row has more numbers than the header has columns; put quotes around a number that holds a comma</source>
    <translation>diese Zeile hat mehr Zahlen als die Kopfzeile Spalten; setzen Sie eine Zahl mit Komma in Anführungszeichen</translation></message>
<message><source>'%1' is not a number</source>
    <translation>„%1“ ist keine Zahl</translation></message>
<message><source>'%1' is not written like the first value; give all a unit, or none</source>
    <translation>„%1“ ist nicht wie der erste Wert geschrieben; geben Sie allen eine Einheit oder keinem</translation></message>
<message><source>there are no numbers in the column '%1'</source>
    <translation>in der Spalte „%1“ stehen keine Zahlen</translation></message>
<message><source>there are no numbers in this file</source>
    <translation>in dieser Datei stehen keine Zahlen</translation></message>
<message><source>this is not a JUnit report: it starts with &lt;%1&gt;</source>
    <translation>das ist kein JUnit-Bericht: er beginnt mit &lt;%1&gt;</translation></message>
<message><source>the import was stopped</source>
    <translation>der Import wurde gestoppt</translation></message>
<message><source>the report ends too soon; its runner may have been cut off</source>
    <translation>der Bericht endet zu früh; vielleicht wurde sein Testläufer abgebrochen</translation></message>
<message><source>suites may be nested %1 deep at most</source>
    <translation>Suiten dürfen höchstens %1 Ebenen tief verschachtelt sein</translation></message>
<message><source>a test's name is 1 to %1 bytes long</source>
    <translation>der Name eines Tests ist 1 bis %1 Bytes lang</translation></message>
<message><source>'%1' is not a time in seconds</source>
    <translation>„%1“ ist keine Zeit in Sekunden</translation></message>
<message><source>'%1' is not a duration; write it as 0.25, 250 ms or 1m 2s</source>
    <translation>„%1“ ist keine Dauer; schreiben Sie sie wie 0.25, 250 ms oder 1m 2s</translation></message>
<message><source>'%1' may be a decimal or thousands; write times with a decimal point</source>
    <translation>„%1“ kann Dezimalstellen oder Tausender meinen; schreiben Sie Zeiten mit Dezimalpunkt</translation></message>
<message><source>this row has %1 cells, and the header %2; put quotes around a cell that holds '%3'</source>
    <translation>diese Zeile hat %1 Zellen, die Kopfzeile %2; setzen Sie eine Zelle mit „%3“ in Anführungszeichen</translation></message>
<message><source>this row lacks its cycle, its test or its verdict; fill it in or delete the row</source>
    <translation>dieser Zeile fehlt Zyklus, Test oder Ergebnis; ergänzen Sie es oder löschen Sie die Zeile</translation></message>
<message><source>'%1' is not a verdict; write pass, fail, error, skip or flaky</source>
    <translation>„%1“ ist kein Ergebnis; schreiben Sie pass, fail, error, skip oder flaky</translation></message>
<message><source>there is no column '%1'; the header is cycle,test,duration_s,verdict</source>
    <translation>es gibt keine Spalte „%1“; die Kopfzeile lautet cycle,test,duration_s,verdict</translation></message>
<message><source>this row is longer than %1 bytes; a quote may be left open</source>
    <translation>diese Zeile ist länger als %1 Bytes; vielleicht ist ein Anführungszeichen offen</translation></message>
<message><source>the file is nested more than %1 levels deep</source>
    <translation>die Datei ist mehr als %1 Ebenen tief verschachtelt</translation></message>
<message><source>this is no Ecore metamodel: its top element is '%1', and not 'EPackage'</source>
    <translation>das ist kein Ecore-Metamodell: sein oberstes Element ist „%1“ und nicht „EPackage“</translation></message>
<message><source>'%1' is a remote reference, and Covey fetches nothing; save it beside the metamodel, and refer to that file</source>
    <translation>„%1“ ist ein entfernter Verweis, und Covey lädt nichts herunter; speichern Sie die Datei neben dem Metamodell und verweisen Sie darauf</translation></message>
<message><source>'%1' names no file beside the metamodel, and Covey fetches nothing</source>
    <translation>„%1“ nennt keine Datei neben dem Metamodell, und Covey lädt nichts herunter</translation></message>
<message><source>the metamodel has no classes</source>
    <translation>das Metamodell hat keine Klassen</translation></message>
<message><source>'%1' cannot be a name in XMI</source>
    <translation>„%1“ kann in XMI kein Name sein</translation></message>
<message><source>the metamodel has more than the limit of %1 classes</source>
    <translation>das Metamodell hat mehr als die Grenze von %1 Klassen</translation></message>
<message><source>the type of the reference '%1' is no class</source>
    <translation>der Typ der Referenz „%1“ ist keine Klasse</translation></message>
<message><source>the type of the attribute '%1' is a class</source>
    <translation>der Typ des Attributs „%1“ ist eine Klasse</translation></message>
<message><source>'%1' inherits from '%2', which is no class</source>
    <translation>„%1“ erbt von „%2“, das keine Klasse ist</translation></message>
<message><source>there are two classes named '%1'</source>
    <translation>es gibt zwei Klassen namens „%1“</translation></message>
<message><source>'%1' and '%2' cannot be opposites</source>
    <translation>„%1“ und „%2“ können keine Gegenstücke sein</translation></message>
<message><source>'%1' starts at %2, outside its range</source>
    <translation>„%1“ beginnt bei %2, außerhalb seines Bereichs</translation></message>
<message><source>expected a range such as @range:0..10</source>
    <translation>erwartet wurde ein Bereich wie @range:0..10</translation></message>
<message><source>'%1' is a %2; tags take booleans, whole numbers, and enums whose source is at hand</source>
    <translation>„%1“ ist ein %2; Tags nehmen booleans, Ganzzahlen und enums, deren Quelltext vorliegt</translation></message>
<message><source>cannot tell what '%1' is in a new %2; say so on the constructor, with @after:%1=VALUE</source>
    <translation>es ist unklar, was „%1“ in einem neuen %2 ist; sagen Sie es am Konstruktor, mit @after:%1=WERT</translation></message>
<message><source>%1 sets '%2' twice</source>
    <translation>%1 setzt „%2“ zweimal</translation></message>
<message><source>a test cannot call %1, so plans leave it out</source>
    <translation>ein Test kann %1 nicht aufrufen, daher lassen Pläne es aus</translation></message>
<message><source>name one of these classes with --class: %1</source>
    <translation>nennen Sie eine dieser Klassen mit --class: %1</translation></message>
<message><source>there is no class '%1'; the classes are: %2</source>
    <translation>es gibt keine Klasse „%1“; die Klassen sind: %2</translation></message>
<message><source>no method has a tag such as @before:opened=true or @after:opened=false in its Javadoc</source>
    <translation>keine Methode hat in ihrem Javadoc ein Tag wie @before:opened=true oder @after:opened=false</translation></message>
<message><source>in the goal: %1</source>
    <translation>im Ziel: %1</translation></message>
<message><source>What the tags of the Java class %1 promise.</source>
    <translation>Was die Tags der Java-Klasse %1 versprechen.</translation></message>
<message><source>a test cannot make a %1, which is abstract or private</source>
    <translation>ein Test kann kein %1 erzeugen, da es abstrakt oder privat ist</translation></message>
<message><source>a test cannot make a %1, whose constructors are private</source>
    <translation>ein Test kann kein %1 erzeugen, da dessen Konstruktoren privat sind</translation></message>
<message><source>expected %1, but the file ends</source>
    <translation>erwartet wurde %1, aber die Datei endet</translation></message>
<message><source>expected %1, not '%2'</source>
    <translation>erwartet wurde %1, nicht „%2“</translation></message>
<message><source>this '%1' is never closed</source>
    <translation>dieses „%1“ wird nie geschlossen</translation></message>
<message><source>classes are nested more than %1 deep</source>
    <translation>Klassen sind mehr als %1 Ebenen tief verschachtelt</translation></message>
<message><source>'%1' is no number, so it takes only = and !=</source>
    <translation>„%1“ ist keine Zahl und nimmt daher nur = und !=</translation></message>
<message><source>alternatives are not supported; all conditions must hold</source>
    <translation>Alternativen werden nicht unterstützt; alle Bedingungen müssen gelten</translation></message>
<message><source>expected %1 here</source>
    <translation>hier wurde %1 erwartet</translation></message>
<message><source>unknown variable '%1'; did you mean '%2'?</source>
    <translation>unbekannte Variable „%1“; meinten Sie „%2“?</translation></message>
<message><source>unknown variable '%1'; it must be a field of %2</source>
    <translation>unbekannte Variable „%1“; sie muss ein Feld von %2 sein</translation></message>
<message><source>expected '=' and a value after '%1'</source>
    <translation>nach „%1“ wurden „=“ und ein Wert erwartet</translation></message>
<message><source>expected a whole number, not '%1'</source>
    <translation>erwartet wurde eine ganze Zahl, nicht „%1“</translation></message>
<message><source>'%1' cannot be '%2'; its values are %3</source>
    <translation>„%1“ kann nicht „%2“ sein; seine Werte sind %3</translation></message>
<message><source>unknown tag '@%1'; did you mean '@%2'?</source>
    <translation>unbekanntes Tag „@%1“; meinten Sie „@%2“?</translation></message>
<message><source>this is not UTF-8 text; save it as UTF-8</source>
    <translation>das ist kein UTF-8-Text; speichern Sie ihn als UTF-8</translation></message>
<message><source>this comment is never closed</source>
    <translation>dieser Kommentar wird nie geschlossen</translation></message>
<message><source>this quote is never closed</source>
    <translation>dieses Anführungszeichen wird nie geschlossen</translation></message>
<message><source>brackets are nested more than %1 deep</source>
    <translation>Klammern sind mehr als %1 Ebenen tief verschachtelt</translation></message>
<message><source>this ')' closes nothing</source>
    <translation>dieses „)“ schließt nichts</translation></message>
<message><source>'%1' has a word processor's dash, quote or space; type a plain one</source>
    <translation>„%1“ enthält einen typografischen Strich, ein solches Anführungs- oder Leerzeichen; tippen Sie ein einfaches</translation></message>
<message><source>this '(' is never closed</source>
    <translation>dieses „(“ wird nie geschlossen</translation></message>
<message><source>%1 would make %2 true, but its conditions never hold together</source>
    <translation>%1 würde %2 wahr machen, aber seine Bedingungen gelten nie zugleich</translation></message>
<message><source>%1 would make %2 true, but needs %3</source>
    <translation>%1 würde %2 wahr machen, braucht aber %3</translation></message>
<message><source>%1, which never holds</source>
    <translation>%1, was nie gilt</translation></message>
<message><source>no action makes %1 true</source>
    <translation>keine Aktion macht %1 wahr</translation></message>
<message><source>'%1' is not supported (%2); Covey reads STRIPS with types, constants, negative conditions, equality and action costs</source>
    <translation>„%1“ wird nicht unterstützt (%2); Covey liest STRIPS mit Typen, Konstanten, negativen Bedingungen, Gleichheit und Aktionskosten</translation></message>
<message><source>expected the name of a %1 here</source>
    <translation>hier wurde ein Name (%1) erwartet</translation></message>
<message><source>unknown %1 '%2'; did you mean '%3'?</source>
    <translation>„%2“ (%1) ist unbekannt; meinten Sie „%3“?</translation></message>
<message><source>unknown %1 '%2'</source>
    <translation>„%2“ (%1) ist unbekannt</translation></message>
<message><source>expected a name here</source>
    <translation>hier wurde ein Name erwartet</translation></message>
<message><source>a type must follow '-'</source>
    <translation>auf „-“ muss ein Typ folgen</translation></message>
<message><source>a cost must be a number from 0 to 1,000,000,000</source>
    <translation>Kosten müssen eine Zahl von 0 bis 1.000.000.000 sein</translation></message>
<message><source>expected (define (%1 NAME) ...); the domain's file comes first, then the problem's</source>
    <translation>erwartet wurde (define (%1 NAME) ...); erst kommt die Datei der Domäne, dann die des Problems</translation></message>
<message><source>the problem has no (:goal ...)</source>
    <translation>das Problem hat kein (:goal ...)</translation></message>
<message><source>unknown section '%1'</source>
    <translation>unbekannter Abschnitt „%1“</translation></message>
<message><source>expected a declaration such as (at ?thing ?place)</source>
    <translation>erwartet wurde eine Deklaration wie (at ?thing ?place)</translation></message>
<message><source>'%1' is declared twice</source>
    <translation>„%1“ ist zweimal deklariert</translation></message>
<message><source>expected a fact in brackets, such as (at truck depot)</source>
    <translation>erwartet wurde ein Fakt in Klammern, etwa (at truck depot)</translation></message>
<message numerus="yes"><source>'%1' takes %n argument(s), not %2</source>
    <translation><numerusform>„%1“ nimmt %n Argument, nicht %2</numerusform><numerusform>„%1“ nimmt %n Argumente, nicht %2</numerusform></translation></message>
<message><source>an effect cannot change equality</source>
    <translation>ein Effekt kann Gleichheit nicht ändern</translation></message>
<message><source>expected (:action NAME :parameters (...) :precondition (...) :effect (...))</source>
    <translation>erwartet wurde (:action NAME :parameters (...) :precondition (...) :effect (...))</translation></message>
<message><source>each parameter needs a name of its own that starts with '?'</source>
    <translation>jeder Parameter braucht einen eigenen Namen, der mit „?“ beginnt</translation></message>
<message><source>an action may have 1,000 parameters and conditions at most</source>
    <translation>eine Aktion darf höchstens 1.000 Parameter und Bedingungen haben</translation></message>
<message><source>(from the target)</source>
    <translation>(vom Testobjekt)</translation></message>
<message><source>%1 (%2 has no @range, and was followed from %3 to %4)</source>
    <translation>%1 (%2 hat kein @range und wurde von %3 bis %4 verfolgt)</translation></message>
<message><source>this file has been changed, or is not Covey's; move it, or choose another folder</source>
    <translation>diese Datei wurde geändert oder stammt nicht von Covey; verschieben Sie sie oder wählen Sie einen anderen Ordner</translation></message>
<message><source>an agent has %1 commands at most, and %2 has %3 methods</source>
    <translation>ein Agent hat höchstens %1 Befehle, und %2 hat %3 Methoden</translation></message>
<message><source>the fields take too many values; narrow them with tags such as @range:0..100</source>
    <translation>die Felder nehmen zu viele Werte an; grenzen Sie sie mit Tags wie @range:0..100 ein</translation></message>
<message><source>; cost = %1 (general cost)
</source>
    <translation>; cost = %1 (general cost)
</translation></message>
<message><source>; cost = %1 (unit cost)
</source>
    <translation>; cost = %1 (unit cost)
</translation></message>
<message><source>No plan exists</source>
    <translation>Es gibt keinen Plan</translation></message>
<message><source>No plan was found within the limit of %1 s</source>
    <translation>Innerhalb der Grenze von %1 s wurde kein Plan gefunden</translation></message>
<message><source>No plan was found within the limit of %1 MB</source>
    <translation>Innerhalb der Grenze von %1 MB wurde kein Plan gefunden</translation></message>
<message><source>Stopped before a plan was found</source>
    <translation>Angehalten, bevor ein Plan gefunden war</translation></message>
<message><source>No plan was found</source>
    <translation>Es wurde kein Plan gefunden</translation></message>
<message><source>each holds somewhere among the model's %1 states, but never all at once</source>
    <translation>jedes gilt irgendwo in den %1 Zuständen des Modells, aber nie alle zugleich</translation></message>
<message numerus="yes"><source>true in none of the model's %n state(s)</source>
    <translation><numerusform>gilt nirgends im Modell, das %n Zustand hat</numerusform><numerusform>gilt nirgends im Modell, das %n Zustände hat</numerusform></translation></message>
<message><source>%1; never enabled: %2</source>
    <translation>%1; nie freigegeben: %2</translation></message>
<message><source>%1. That is no proof: the search left out what depends on the target, on drawn text or doubles, or on the middle of a range of more than %2 numbers</source>
    <translation>%1. Das ist kein Beweis: Die Suche ließ aus, was vom Testobjekt, von gezogenem Text oder doubles oder von der Mitte eines Bereichs mit mehr als %2 Zahlen abhängt</translation></message>
<message><source>a call of %1</source>
    <translation>ein Aufruf von %1</translation></message>
<message><source>no values that the fields can take allow it</source>
    <translation>keine möglichen Werte der Felder erlauben es</translation></message>
<message><source>the range of %1 is %2..%3</source>
    <translation>der Bereich von %1 ist %2..%3</translation></message>
<message><source>the rule '%1' names no known action in '%2'; did you mean '%3'?</source>
    <translation>die Regel „%1“ nennt mit „%2“ keine bekannte Aktion; meinten Sie „%3“?</translation></message>
<message><source>the rule '%1' names no known action in '%2'</source>
    <translation>die Regel „%1“ nennt mit „%2“ keine bekannte Aktion</translation></message>
<message><source>cannot read the rule '%1'; write 'after A only B, C', 'after A until B never C', 'never A' or 'first A'</source>
    <translation>die Regel „%1“ ist nicht lesbar; schreiben Sie „after A only B, C“, „after A until B never C“, „never A“ oder „first A“</translation></message>
<message><source>there may be %1 rules at most</source>
    <translation>es darf höchstens %1 Regeln geben</translation></message>
<message><source>an end to the rule '%1'</source>
    <translation>ein Ende der Regel „%1“</translation></message>
<message><source>that never comes</source>
    <translation>das tritt nie ein</translation></message>
<message><source>'%1' can take more than %2 values; narrow it with a tag such as @range:0..100</source>
    <translation>„%1“ kann mehr als %2 Werte annehmen; grenzen Sie es mit einem Tag wie @range:0..100 ein</translation></message>
<message><source>nothing brings about %1</source>
    <translation>nichts bewirkt %1</translation></message>
<message><source>%1 takes %2, which needs %3</source>
    <translation>%1 erfordert %2, und das braucht %3</translation></message>
<message><source>every way to %1 is closed: %2, for one, needs %3</source>
    <translation>jeder Weg zu %1 ist versperrt: %2 etwa braucht %3</translation></message>
<message><source>%1, so each waits for the other</source>
    <translation>%1, also wartet jedes auf das andere</translation></message>
<message><source>%1, which is out of reach too</source>
    <translation>%1, das ebenfalls unerreichbar ist</translation></message>
<message><source>%1 more</source>
    <translation>%1 weitere</translation></message>
<message><source>%1 and %2</source>
    <translation>%1 und %2</translation></message>
<message><source>these never hold at once, though any one can be given up to reach the rest</source>
    <translation>diese gelten nie zugleich, doch ohne ein beliebiges davon sind die übrigen erreichbar</translation></message>
<message><source>these never hold at once</source>
    <translation>diese gelten nie zugleich</translation></message>
<message><source>it holds in no state that can be reached</source>
    <translation>es gilt in keinem erreichbaren Zustand</translation></message>
<message><source>it takes %1, which needs %2, and no state that can be reached allows that</source>
    <translation>es erfordert %1, das %2 braucht, und kein erreichbarer Zustand erlaubt das</translation></message>
<message><source>it comes only from %1, and no state that can be reached allows that</source>
    <translation>es entsteht nur durch %1, und kein erreichbarer Zustand erlaubt das</translation></message>
<message><source>'%1' is not a budget; write seconds, a time such as 10m, or a share up to 100%</source>
    <translation>„%1“ ist kein Budget; schreiben Sie Sekunden, eine Zeit wie 10m oder einen Anteil bis 100%</translation></message>
<message><source>git cannot tell what changed: %1</source>
    <translation>git kann nicht sagen, was sich geändert hat: %1</translation></message>
<message><source>its own file, %1, has changed</source>
    <translation>seine eigene Datei, %1, hat sich geändert</translation></message>
<message><source>covers the changed file %1</source>
    <translation>deckt die geänderte Datei %1 ab</translation></message>
<message><source>is named after the changed file %1</source>
    <translation>ist nach der geänderten Datei %1 benannt</translation></message>
<message><source>failed its last %1 runs</source>
    <translation>schlug in den letzten %1 Läufen fehl</translation></message>
<message><source>failed its last run</source>
    <translation>schlug im letzten Lauf fehl</translation></message>
<message><source>is flaky: failed %1 of its last %2 runs</source>
    <translation>ist instabil: schlug in %1 der letzten %2 Läufe fehl</translation></message>
<message><source>failed %1 of its last %2 runs</source>
    <translation>schlug in %1 der letzten %2 Läufe fehl</translation></message>
<message numerus="yes"><source>last failed %n cycle(s) ago</source>
    <translation><numerusform>schlug zuletzt vor %n Zyklus fehl</numerusform><numerusform>schlug zuletzt vor %n Zyklen fehl</numerusform></translation></message>
<message><source>is new: it has not run yet</source>
    <translation>ist neu: lief noch nicht</translation></message>
<message><source>was skipped the last time</source>
    <translation>wurde zuletzt übersprungen</translation></message>
<message><source>tends to fail with %1, which is failing</source>
    <translation>schlägt oft zusammen mit %1 fehl, das gerade fehlschlägt</translation></message>
<message><source>is flaky: it passed only on a retry</source>
    <translation>ist instabil: bestand erst bei einer Wiederholung</translation></message>
<message><source>tests next to it by name have been failing</source>
    <translation>dem Namen nach benachbarte Tests schlugen fehl</translation></message>
<message numerus="yes"><source>has been left out for %n cycle(s)</source>
    <translation><numerusform>wird seit %n Zyklus ausgelassen</numerusform><numerusform>wird seit %n Zyklen ausgelassen</numerusform></translation></message>
<message numerus="yes"><source>is new: it has run only %n time(s)</source>
    <translation><numerusform>ist neu: lief erst %n-mal</numerusform><numerusform>ist neu: lief erst %n-mal</numerusform></translation></message>
<message numerus="yes"><source>has never failed in %n run(s)</source>
    <translation><numerusform>schlug in %n Lauf nie fehl</numerusform><numerusform>schlug in %n Läufen nie fehl</numerusform></translation></message>
<message numerus="yes"><source>runs early, so that every test gets its turn within %n cycle(s)</source>
    <translation><numerusform>läuft vorzeitig, damit jeder Test binnen %n Zyklus drankommt</numerusform><numerusform>läuft vorzeitig, damit jeder Test binnen %n Zyklen drankommt</numerusform></translation></message>
<message numerus="yes"><source>has been left out for %n cycle(s), and every test runs within %1</source>
    <translation><numerusform>wird seit %n Zyklus ausgelassen, und jeder Test läuft binnen %1</numerusform><numerusform>wird seit %n Zyklen ausgelassen, und jeder Test läuft binnen %1</numerusform></translation></message>
<message numerus="yes"><source>takes longer than the whole budget, and runs within %n cycle(s); %1</source>
    <translation><numerusform>dauert länger als das ganze Budget und läuft binnen %n Zyklus; %1</numerusform><numerusform>dauert länger als das ganze Budget und läuft binnen %n Zyklen; %1</numerusform></translation></message>
<message numerus="yes"><source>no room now, and runs within %n cycle(s); %1</source>
    <translation><numerusform>jetzt kein Platz, läuft binnen %n Zyklus; %1</numerusform><numerusform>jetzt kein Platz, läuft binnen %n Zyklen; %1</numerusform></translation></message>
<message numerus="yes"><source>has not been reported for %n cycle(s), and is taken as removed</source>
    <translation><numerusform>wurde seit %n Zyklus nicht gemeldet und gilt als entfernt</numerusform><numerusform>wurde seit %n Zyklen nicht gemeldet und gilt als entfernt</numerusform></translation></message>
<message><source>it called %1; it had called %2</source>
    <translation>er rief %1 auf; zuvor war es %2</translation></message>
<message><source>%1 gave %2; it had given %3</source>
    <translation>%1 lieferte %2; zuvor war es %3</translation></message>
<message><source>%1 became %2; it had become %3</source>
    <translation>%1 wurde %2; zuvor war es %3</translation></message>
<message><source>it ran '%1'; it had run '%2'</source>
    <translation>er führte „%1“ aus; zuvor war es „%2“</translation></message>
<message><source>it passed; it had failed</source>
    <translation>er bestand; zuvor schlug er fehl</translation></message>
<message><source>it failed; it had passed</source>
    <translation>er schlug fehl; zuvor bestand er</translation></message>
<message numerus="yes"><source>it made %n call(s); it had made %1</source>
    <translation><numerusform>er machte %n Aufruf; zuvor waren es %1</numerusform><numerusform>er machte %n Aufrufe; zuvor waren es %1</numerusform></translation></message>
<message><source>it ended before '%1'</source>
    <translation>er endete vor „%1“</translation></message>
<message><source>the teardown passed; it had failed</source>
    <translation>der Abbau gelang; zuvor schlug er fehl</translation></message>
<message><source>the teardown failed; it had passed</source>
    <translation>der Abbau schlug fehl; zuvor gelang er</translation></message>
<message><source>nothing failed, but the failure was a difference from another target; name that with --against to see whether it is mended</source>
    <translation>nichts schlug fehl, aber der Fehler war ein Unterschied zu einem anderen Testobjekt; nennen Sie dieses mit --against, um zu sehen, ob er behoben ist</translation></message>
<message><source>nothing failed, but these steps did not always show the failure before either; run the agent to see whether it is mended</source>
    <translation>nichts schlug fehl, aber diese Schritte zeigten den Fehlschlag auch zuvor nicht immer; führen Sie den Agenten aus, um zu sehen, ob er behoben ist</translation></message>
<message><source>this run was not stored in %1: %2</source>
    <translation>dieser Lauf wurde nicht in %1 gespeichert: %2</translation></message>
<message><source>the value of '%1' is a secret and was not stored, so running again needs the agent's file, with that value in it</source>
    <translation>der Wert von „%1“ ist ein Geheimnis und wurde nicht gespeichert; zum erneuten Ausführen braucht es die Datei des Agenten mit diesem Wert</translation></message>
<message><source>This run is still going; these are its steps so far.</source>
    <translation>Dieser Lauf ist noch im Gang; das sind seine bisherigen Schritte.</translation></message>
<message><source>This run was interrupted; these are the steps that had been stored.</source>
    <translation>Dieser Lauf wurde unterbrochen; das sind die bis dahin gespeicherten Schritte.</translation></message>
<message><source>This run keeps its first million steps, its last, and the episodes that failed or covered something new. The rest are counted, but were left out.</source>
    <translation>Dieser Lauf behält seine erste Million Schritte, seine letzten und die Episoden, die fehlschlugen oder Neues abdeckten. Der Rest ist gezählt, aber ausgelassen.</translation></message>
<message><source>The results are those that this trace gave in run %1.</source>
    <translation>Die Ergebnisse sind die, die dieser Trace in Lauf %1 lieferte.</translation></message>
<message><source>the trace names no agent; add its path as "agent_file"</source>
    <translation>der Trace nennt keinen Agenten; ergänzen Sie dessen Pfad als "agent_file"</translation></message>
<message><source>A trace holds choices, not results. Run it to see its calls and states.</source>
    <translation>Ein Trace enthält Entscheidungen, keine Ergebnisse. Führen Sie ihn aus, um Aufrufe und Zustände zu sehen.</translation></message>
<message><source>The trace stops before step %1 of %2: the agent no longer has a command '%3'.</source>
    <translation>Der Trace endet vor Schritt %1 von %2: Der Agent hat keinen Befehl „%3“ mehr.</translation></message>
<message><source>run %1 found no failure to export</source>
    <translation>Lauf %1 fand keinen Fehlschlag zum Exportieren</translation></message>
<message><source>run %1 has no steps stored</source>
    <translation>von Lauf %1 sind keine Schritte gespeichert</translation></message>
<message><source>there is no step %1; the last is %2</source>
    <translation>es gibt keinen Schritt %1; der letzte ist %2</translation></message>
<message><source>step %1 was left out: past a million steps, a run keeps only its last steps and the episodes that failed or covered something new</source>
    <translation>Schritt %1 wurde ausgelassen: Jenseits einer Million Schritte behält ein Lauf nur seine letzten Schritte und die Episoden, die fehlschlugen oder Neues abdeckten</translation></message>
<message><source>there is no failure to shrink</source>
    <translation>es gibt keinen Fehlschlag zum Verkürzen</translation></message>
<message><source>this failure has no trace</source>
    <translation>dieser Fehlschlag hat keinen Trace</translation></message>
<message><source>shrinking was stopped</source>
    <translation>das Verkürzen wurde angehalten</translation></message>
<message><source>the target no longer fails in this way, so there is nothing to shrink</source>
    <translation>das Testobjekt schlägt nicht mehr so fehl, es gibt also nichts zu verkürzen</translation></message>
<message><source>--debug works with the native, python and node drivers, whose targets run in Covey's own worker</source>
    <translation>--debug geht mit den Treibern native, python und node, deren Testobjekte in Coveys eigenem Worker laufen</translation></message>
<message><source>the trace makes no call to stop before</source>
    <translation>der Trace macht keinen Aufruf, vor dem sich anhalten ließe</translation></message>
<message><source>cannot start '%1'; is it installed?</source>
    <translation>„%1“ lässt sich nicht starten; ist es installiert?</translation></message>
<message><source>--set: no agent has a constant '%1'</source>
    <translation>--set: Kein Agent hat eine Konstante '%1'</translation></message>
<message numerus="yes"><source>it was stopped with %n agent(s) yet to run</source>
    <translation><numerusform>es wurde angehalten, bevor %n Agent lief</numerusform><numerusform>es wurde angehalten, bevor %n Agenten liefen</numerusform></translation></message>
<message><source>there is no file named *.agent.json in %1</source>
    <translation>in %1 gibt es keine Datei namens *.agent.json</translation></message>
<message><source>'%1' never gave a number, so it was not checked</source>
    <translation>„%1“ lieferte nie eine Zahl und wurde daher nicht geprüft</translation></message>
<message><source>an agent could not run: %1</source>
    <translation>ein Agent konnte nicht laufen: %1</translation></message>
<message numerus="yes"><source>no suite has %n of the selected test(s): %1</source>
    <translation><numerusform>%n der ausgewählten Tests gehört zu keiner Suite: %1</numerusform><numerusform>%n der ausgewählten Tests gehören zu keiner Suite: %1</numerusform></translation></message>
<message><source>each of the selected tests was skipped, so nothing was checked; raise the budget</source>
    <translation>jeder der ausgewählten Tests wurde übersprungen, also wurde nichts geprüft; erhöhen Sie das Budget</translation></message>
<message><source>this agent's driver is not 'suite'</source>
    <translation>der Treiber dieses Agenten ist nicht „suite“</translation></message>
<message><source>there is no test or agent to choose from; add a suite agent for the project's tests</source>
    <translation>es steht kein Test und kein Agent zur Wahl; legen Sie einen Suite-Agenten für die Tests des Projekts an</translation></message>
<message><source>nothing that bears on a test has changed, so none had to run</source>
    <translation>nichts, was einen Test betrifft, hat sich geändert; keiner musste laufen</translation></message>
<message><source>no test fits in the budget, so nothing was checked; raise the budget</source>
    <translation>kein Test passt ins Budget, also wurde nichts geprüft; erhöhen Sie das Budget</translation></message>
<message><source>'%1' does not list its tests as a Catch2 program does</source>
    <translation>„%1“ listet seine Tests nicht wie ein Catch2-Programm auf</translation></message>
<message><source>the tests cannot be listed: %1%2</source>
    <translation>die Tests lassen sich nicht auflisten: %1%2</translation></message>
<message><source>it did not load within %1 s</source>
    <translation>es lud nicht innerhalb von %1 s</translation></message>
<message><source>it did not end in time; 'timeout_s' gives it longer</source>
    <translation>er endete nicht rechtzeitig; „timeout_s“ gibt ihm mehr Zeit</translation></message>
<message><source>its runner failed outside the test: %1</source>
    <translation>sein Testläufer schlug außerhalb des Tests fehl: %1</translation></message>
<message><source>pytest did not end within %1 s of its last test</source>
    <translation>pytest endete nicht innerhalb von %1 s nach seinem letzten Test</translation></message>
<message><source>pytest failed after its last test: %1</source>
    <translation>pytest schlug nach seinem letzten Test fehl: %1</translation></message>
<message numerus="yes"><source>the names of %n test(s) are more than their runner takes at once; run them with a suite agent and --run, or lower the budget</source>
    <translation><numerusform>die Namen von %n Test sind mehr, als ihr Testläufer auf einmal annimmt; führen Sie sie mit einem Suite-Agenten und --run aus oder senken Sie das Budget</numerusform><numerusform>die Namen von %n Tests sind mehr, als ihr Testläufer auf einmal annimmt; führen Sie sie mit einem Suite-Agenten und --run aus oder senken Sie das Budget</numerusform></translation></message>
<message numerus="yes"><source>the suite lacks %n test(s): %1</source>
    <translation><numerusform>der Suite fehlt %n Test: %1</numerusform><numerusform>der Suite fehlen %n Tests: %1</numerusform></translation></message>
<message><source>the suite has none of the tests that were asked for</source>
    <translation>die Suite hat keinen der verlangten Tests</translation></message>
<message><source>the suite has no tests; check its 'path' and 'arguments'</source>
    <translation>die Suite hat keine Tests; prüfen Sie „path“ und „arguments“</translation></message>
<message><source>no test ran; the options leave none</source>
    <translation>kein Test lief; die Optionen lassen keinen übrig</translation></message>
<message numerus="yes"><source>the suite lacks %n of the test(s) that were asked for; --list names its tests</source>
    <translation><numerusform>der Suite fehlt %n der verlangten Tests; --list nennt ihre Tests</numerusform><numerusform>der Suite fehlen %n der verlangten Tests; --list nennt ihre Tests</numerusform></translation></message>
<message><source>every test was skipped, so nothing was checked; give them what they need to run</source>
    <translation>jeder Test wurde übersprungen, also wurde nichts geprüft; geben Sie ihnen, was sie zum Laufen brauchen</translation></message>
<message><source>the suite has no tests</source>
    <translation>die Suite hat keine Tests</translation></message>
<message numerus="yes"><source>this list counts %n test(s), but names only %1</source>
    <translation><numerusform>diese Liste zählt %n Test, nennt aber nur %1</numerusform><numerusform>diese Liste zählt %n Tests, nennt aber nur %1</numerusform></translation></message>
<message><source>pytest could not list all of its tests: %1</source>
    <translation>pytest konnte nicht alle seine Tests auflisten: %1</translation></message>
<message><source>pytest has not listed its tests by their ids, since -v or -q is among its options; list them with 'pytest --collect-only --verbosity=-1'</source>
    <translation>pytest hat seine Tests nicht mit ihren IDs aufgelistet, da -v oder -q unter seinen Optionen ist; listen Sie sie mit „pytest --collect-only --verbosity=-1“ auf</translation></message>
<message><source>Covey does not read this form of a list; give a name a line, or a suite with --suite</source>
    <translation>Covey liest diese Form einer Liste nicht; geben Sie einen Namen je Zeile an oder eine Suite mit --suite</translation></message>
<message><source>this list names no test</source>
    <translation>diese Liste nennt keinen Test</translation></message>
<message><source>It checked too little: %1</source>
    <translation>Er prüfte zu wenig: %1</translation></message>
<message><source>It was skipped: %1</source>
    <translation>Er wurde übersprungen: %1</translation></message>
<message><source>It cannot do its job: %1</source>
    <translation>Er kann seine Aufgabe nicht erfüllen: %1</translation></message>
<message><source>Lower the goal '%1' to the %2% that it reaches.</source>
    <translation>Das Ziel „%1“ auf die erreichten %2 % senken.</translation></message>
<message><source>Drop the goal '%1'.</source>
    <translation>Das Ziel „%1“ streichen.</translation></message>
<message><source>Add a command that calls '%1'.</source>
    <translation>Einen Befehl hinzufügen, der „%1“ aufruft.</translation></message>
<message><source>Call '%2' instead of '%1', which is gone.</source>
    <translation>„%2“ aufrufen statt „%1“, das es nicht mehr gibt.</translation></message>
<message><source>Remove the commands that call '%1'.</source>
    <translation>Die Befehle entfernen, die „%1“ aufrufen.</translation></message>
<message><source>Load '%2' instead of '%1', which is gone.</source>
    <translation>„%2“ laden statt „%1“, das es nicht mehr gibt.</translation></message>
<message><source>Cover '%2' instead of '%1', which is gone.</source>
    <translation>„%2“ abdecken statt „%1“, das es nicht mehr gibt.</translation></message>
<message><source>Let '%1' give more help: its runs touch that code.</source>
    <translation>„%1“ mehr helfen lassen: Seine Läufe berühren diesen Code.</translation></message>
<message><source>Raise its 'ask' to %1, so that it asks for help.</source>
    <translation>Sein „ask“ auf %1 erhöhen, damit er um Hilfe bittet.</translation></message>
<message><source>Mend the agent or its target, and run the team again.</source>
    <translation>Den Agenten oder sein Testobjekt reparieren und das Team erneut ausführen.</translation></message>
<message><source>It has never run.</source>
    <translation>Er ist noch nie gelaufen.</translation></message>
<message><source>It was out of order, and may have been mended.</source>
    <translation>Er war gestört und ist vielleicht repariert.</translation></message>
<message><source>It or its target has been edited.</source>
    <translation>Er oder sein Testobjekt wurde bearbeitet.</translation></message>
<message><source>Code that its goals are about has changed.</source>
    <translation>Code, um den es in seinen Zielen geht, hat sich geändert.</translation></message>
<message><source>Its last run failed.</source>
    <translation>Sein letzter Lauf schlug fehl.</translation></message>
<message><source>Code that its runs touch has changed.</source>
    <translation>Code, den seine Läufe berühren, hat sich geändert.</translation></message>
<message><source>It has not reached its goals.</source>
    <translation>Er hat seine Ziele nicht erreicht.</translation></message>
<message><source>Its history speaks for a run: %1.</source>
    <translation>Sein Verlauf spricht für einen Lauf: %1.</translation></message>
<message><source>a shard is I/N, with I from 1 to N and N at most %1, not '%2'</source>
    <translation>ein Shard ist I/N, mit I von 1 bis N und N höchstens %1, nicht „%2“</translation></message>
<message><source>It is ready to try again.</source>
    <translation>Er ist bereit für einen neuen Versuch.</translation></message>
<message><source>It has work to do.</source>
    <translation>Er hat zu tun.</translation></message>
<message><source>It has nothing left to do.</source>
    <translation>Er hat nichts mehr zu tun.</translation></message>
<message><source>Its willingness to ask is %1.</source>
    <translation>Seine Bereitschaft zu bitten ist %1.</translation></message>
<message><source>Its willingness to give is %1.</source>
    <translation>Seine Bereitschaft zu geben ist %1.</translation></message>
<message><source>Its '%1' is 0.</source>
    <translation>Sein „%1“ ist 0.</translation></message>
<message><source>Its '%1' holds.</source>
    <translation>Sein „%1“ gilt.</translation></message>
<message><source>Its '%1' does not hold.</source>
    <translation>Sein „%1“ gilt nicht.</translation></message>
<message><source>Its '%1' is faulty: %2</source>
    <translation>Sein „%1“ ist fehlerhaft: %2</translation></message>
<message><source>It took too long.</source>
    <translation>Es dauerte zu lange.</translation></message>
<message><source>It cannot reach %1, and does not ask for help.</source>
    <translation>Er erreicht %1 nicht und bittet nicht um Hilfe.</translation></message>
<message><source>It cannot reach %1, and nobody helps.</source>
    <translation>Er erreicht %1 nicht, und niemand hilft.</translation></message>
<message><source>%1 has helped it before.</source>
    <translation>%1 hat ihm schon früher geholfen.</translation></message>
<message><source>There was no time to reach %1.</source>
    <translation>Die Zeit reichte nicht, um %1 zu erreichen.</translation></message>
<message><source>It cannot reach %1, and those who might are on other shards.</source>
    <translation>Er erreicht %1 nicht, und wer es könnte, ist in anderen Shards.</translation></message>
<message><source>It bids more: %1 knows of faults in the changed code.</source>
    <translation>Er bietet mehr: %1 kennt Defekte im geänderten Code.</translation></message>
<message><source>%1 reached what it could not.</source>
    <translation>%1 hat erreicht, was er nicht konnte.</translation></message>
<message><source>No other choice of offers covers the need for less.</source>
    <translation>Keine andere Wahl von Angeboten deckt den Bedarf günstiger.</translation></message>
<message><source>It is out of order.</source>
    <translation>Er ist gestört.</translation></message>
<message><source>Its run ended in a failure.</source>
    <translation>Sein Lauf endete mit einem Fehlschlag.</translation></message>
<message><source>Its run did not get there.</source>
    <translation>Sein Lauf kam nicht dorthin.</translation></message>
<message><source>It bids less: %1 has run the same changed code.</source>
    <translation>Er bietet weniger: %1 hat denselben geänderten Code ausgeführt.</translation></message>
<message><source>It bids more: %1 has found a fault in the same changed code.</source>
    <translation>Er bietet mehr: %1 hat im selben geänderten Code einen Defekt gefunden.</translation></message>
<message><source>It ran to help %1.</source>
    <translation>Er lief, um %1 zu helfen.</translation></message>
<message><source>The team was stopped.</source>
    <translation>Das Team wurde gestoppt.</translation></message>
<message><source>What is left of the budget does not pay for its run.</source>
    <translation>Der Rest des Budgets reicht nicht für seinen Lauf.</translation></message>
<message><source>It found a fault: %1</source>
    <translation>Er hat einen Defekt gefunden: %1</translation></message>
<message><source>It has reached %1% of its goals.</source>
    <translation>Er hat %1 % seiner Ziele erreicht.</translation></message>
<message><source>%1 has asked it something.</source>
    <translation>%1 hat ihn etwas gefragt.</translation></message>
<message numerus="yes"><source>It has %n trace(s) to share.</source>
    <translation><numerusform>Er kann %n Trace teilen.</numerusform><numerusform>Er kann %n Traces teilen.</numerusform></translation></message>
<message><source>It has lately seen no fault there.</source>
    <translation>Er hat dort zuletzt keinen Defekt gesehen.</translation></message>
<message><source>It has lately seen faults there.</source>
    <translation>Er hat dort zuletzt Defekte gesehen.</translation></message>
<message><source>It has never run, and cannot tell.</source>
    <translation>Er ist noch nie gelaufen und weiß es nicht.</translation></message>
<message><source>Its runs never touch that.</source>
    <translation>Seine Läufe berühren das nie.</translation></message>
<message><source>The budget is spent.</source>
    <translation>Das Budget ist aufgebraucht.</translation></message>
<message><source>It reached %1.</source>
    <translation>Er hat %1 erreicht.</translation></message>
<message><source>'%1' does not set ask, give, urgency or dedication to a number from 0 to 1</source>
    <translation>„%1“ setzt weder ask, give, urgency noch dedication auf eine Zahl von 0 bis 1</translation></message>
<message><source>'%1' is not in the team</source>
    <translation>„%1“ ist nicht im Team</translation></message>
<message><source>'%1' is not a number from 0 to 1</source>
    <translation>„%1“ ist keine Zahl von 0 bis 1</translation></message>
<message><source>'%1' is not a name</source>
    <translation>„%1“ ist kein Name</translation></message>
<message><source>this proposal is advice, and no edit</source>
    <translation>dieser Vorschlag ist ein Rat und keine Änderung</translation></message>
<message><source>the agent has changed, and this proposal no longer fits it</source>
    <translation>der Agent hat sich geändert, und dieser Vorschlag passt nicht mehr</translation></message>
<message><source>this is not an agent</source>
    <translation>das ist kein Agent</translation></message>
<message numerus="yes"><source>it made %n proposal(s) in its latest run with the team</source>
    <translation><numerusform>er machte in seinem letzten Lauf mit dem Team %n Vorschlag</numerusform><numerusform>er machte in seinem letzten Lauf mit dem Team %n Vorschläge</numerusform></translation></message>
<message><source>The engineer is redesigning it.</source>
    <translation>Er wird gerade neu entworfen.</translation></message>
<message><source>Its file has a mistake: %1</source>
    <translation>Seine Datei hat einen Fehler: %1</translation></message>
<message><source>Its tests cannot be listed: %1</source>
    <translation>Seine Tests lassen sich nicht auflisten: %1</translation></message>
<message><source>there is no agent (NAME.agent.json) in this folder or below it</source>
    <translation>in diesem Ordner und darunter gibt es keinen Agenten (NAME.agent.json)</translation></message>
<message><source>the name '%1' is also that of the agent in '%2'; rename one of them</source>
    <translation>den Namen „%1“ trägt auch der Agent in „%2“; benennen Sie einen um</translation></message>
<message><source>it reports to '%1', which is not in the team</source>
    <translation>er berichtet an „%1“, der nicht im Team ist</translation></message>
<message><source>No run has shown all that it depends on.</source>
    <translation>Kein Lauf hat alles gezeigt, wovon er abhängt.</translation></message>
<message><source>this is not a folder</source>
    <translation>das ist kein Ordner</translation></message>
<message><source>drifts from %1 to %2 as the run goes on, while resident memory grows by %3 MB</source>
    <translation>driftet während des Laufs von %1 auf %2, und der belegte Speicher wächst um %3 MB</translation></message>
<message><source>drifts from %1 to %2 as the run goes on</source>
    <translation>driftet während des Laufs von %1 auf %2</translation></message>
<message><source>%1 at %2, %3 at %4</source>
    <translation>%1 bei %2, %3 bei %4</translation></message>
<message><source>grows linearly with %1: %2</source>
    <translation>wächst linear mit %1: %2</translation></message>
<message><source>grows with the square of %1: %2</source>
    <translation>wächst quadratisch mit %1: %2</translation></message>
<message><source>grows faster than the square of %1: %2</source>
    <translation>wächst mehr als quadratisch mit %1: %2</translation></message>
<message><source>grows with the logarithm of %1: %2</source>
    <translation>wächst logarithmisch mit %1: %2</translation></message>
<message><source>grows with %1: %2</source>
    <translation>wächst mit %1: %2</translation></message>
<message><source>takes %1, and its limit is %2</source>
    <translation>dauert %1, und die Grenze ist %2</translation></message>
<message><source>should take constant time, but %1</source>
    <translation>sollte konstante Zeit brauchen, aber %1</translation></message>
<message><source>should take time proportional to %1, but %2</source>
    <translation>sollte Zeit proportional zu %1 brauchen, aber %2</translation></message>
<message><source>takes %1, which is %2% more than the %3 of its last %4 passing runs</source>
    <translation>dauert %1, also %2 % mehr als die %3 der letzten %4 bestandenen Läufe</translation></message>
<message><source>not confirmed: %1</source>
    <translation>nicht bestätigt: %1</translation></message>
<message><source>'afterwards' cannot call the target</source>
    <translation>„afterwards“ kann das Testobjekt nicht aufrufen</translation></message>
<message><source>there is no command '%1'</source>
    <translation>es gibt keinen Befehl „%1“</translation></message>
<message><source>seemed slow, but was not when measured again</source>
    <translation>wirkte langsam, war es beim erneuten Messen aber nicht</translation></message>
<message><source>the machine's speed was not stored: %1</source>
    <translation>die Geschwindigkeit des Rechners wurde nicht gespeichert: %1</translation></message>
<message><source>there is no cycle '%1'</source>
    <translation>es gibt keinen Zyklus '%1'</translation></message>
<message><source>the series has %1 of the %2 values that it takes to judge; add more</source>
    <translation>die Reihe hat %1 der %2 Werte, die ein Urteil braucht; fügen Sie weitere hinzu</translation></message>
<message><source>took %1 times the usual in its latest run alone, which may be a spike; measure it again</source>
    <translation>brauchte allein im letzten Lauf das %1-Fache des Üblichen, was ein Ausreißer sein kann; messen Sie erneut</translation></message>
<message><source>has %1 of the %2 comparable times that it takes to judge; measure it again</source>
    <translation>hat %1 der %2 vergleichbaren Zeiten, die ein Urteil braucht; messen Sie erneut</translation></message>
<message><source>was slower, and only its latest time is back to the usual; measure it again</source>
    <translation>war langsamer, und nur die letzte Zeit ist wieder wie üblich; messen Sie erneut</translation></message>
<message><source>no times of '%1' are stored; run it first</source>
    <translation>von „%1“ sind keine Zeiten gespeichert; führen Sie es zuerst aus</translation></message>
<message><source>no times are stored; run an agent, or import reports, first</source>
    <translation>es sind keine Zeiten gespeichert; führen Sie zuerst einen Agenten aus oder importieren Sie Berichte</translation></message>
<message><source>no series has more than %1 of the %2 times that it takes to judge; measure again, on like machines and with the same constants</source>
    <translation>keine Reihe hat mehr als %1 der %2 Zeiten, die ein Urteil braucht; messen Sie erneut, auf gleichartigen Rechnern und mit denselben Konstanten</translation></message>
<message><source>'%1' was last measured on %2, and such machines have %3 of the %4 times that it takes to judge; measure it again there</source>
    <translation>„%1“ wurde zuletzt auf %2 gemessen, und solche Rechner haben %3 der %4 Zeiten, die ein Urteil braucht; messen Sie dort erneut</translation></message>
<message numerus="yes"><source>Every assertion needs the target, so they were verified only in the usual scope of %n step(s). Set the depth that is enough for you.</source>
    <translation><numerusform>Jede Zusicherung braucht das Testobjekt, daher wurden sie nur im üblichen Umfang von %n Schritt verifiziert. Legen Sie die Tiefe fest, die Ihnen genügt.</numerusform><numerusform>Jede Zusicherung braucht das Testobjekt, daher wurden sie nur im üblichen Umfang von %n Schritten verifiziert. Legen Sie die Tiefe fest, die Ihnen genügt.</numerusform></translation></message>
<message><source>Tests on the code</source>
    <translation>Tests am Code</translation></message>
<message><source>Enumeration on the code</source>
    <translation>Aufzählung am Code</translation></message>
<message><source>Enumeration on the model</source>
    <translation>Aufzählung am Modell</translation></message>
<message><source>Full check of the model</source>
    <translation>Volle Modellprüfung</translation></message>
<message><source>They agree</source>
    <translation>Sie stimmen überein</translation></message>
<message><source>They agree within the scope</source>
    <translation>Im Umfang stimmen sie überein</translation></message>
<message><source>Not compared</source>
    <translation>Nicht verglichen</translation></message>
<message><source>The tests are too weak</source>
    <translation>Die Tests sind zu schwach</translation></message>
<message><source>The scope is too small</source>
    <translation>Der Umfang ist zu klein</translation></message>
<message><source>The model and the code differ</source>
    <translation>Modell und Code weichen ab</translation></message>
<message><source>The scope misses something</source>
    <translation>Dem Umfang entgeht etwas</translation></message>
<message><source>The last comparison explains what was found beyond it.</source>
    <translation>Der letzte Vergleich erklärt, was darüber hinaus gefunden wurde.</translation></message>
<message><source>Give the tests more steps, or a goal that leads there.</source>
    <translation>Geben Sie den Tests mehr Schritte oder ein Ziel, das dorthin führt.</translation></message>
<message><source>Search deeper, or add to the agent's state what the code remembers.</source>
    <translation>Suchen Sie tiefer oder nehmen Sie in den Zustand auf, was sich der Code merkt.</translation></message>
<message><source>Mend the code, or the model if the code is right.</source>
    <translation>Korrigieren Sie den Code, oder das Modell, wenn der Code stimmt.</translation></message>
<message><source>The model goes wrong beyond the scope. Replay that on the code.</source>
    <translation>Das Modell versagt jenseits des Umfangs. Spielen Sie das am Code ab.</translation></message>
<message><source>There is no pure model to check. Verify on the target alone.</source>
    <translation>Es gibt kein reines Modell zu prüfen. Verifizieren Sie allein am Testobjekt.</translation></message>
<message><source>It did not end in the usual %1 s. Allow more time, or set a smaller depth.</source>
    <translation>Es endete nicht in den üblichen %1 s. Erlauben Sie mehr Zeit oder setzen Sie eine kleinere Tiefe.</translation></message>
<message numerus="yes"><source>the model has an error after %n step(s): %1</source>
    <translation><numerusform>das Modell hat nach %n Schritt einen Fehler: %1</numerusform><numerusform>das Modell hat nach %n Schritten einen Fehler: %1</numerusform></translation></message>
<message><source>it would be too long</source>
    <translation>es würde zu lang</translation></message>
<message><source>it may need an int of more than 32 bits</source>
    <translation>es könnte eine Ganzzahl mit mehr als 32 Bit brauchen</translation></message>
<message><source>only ints can be computed with, or put in order</source>
    <translation>nur mit ints lässt sich rechnen oder ordnen</translation></message>
<message><source>only lists and maps can be looked into</source>
    <translation>nur in Listen und Maps lässt sich nachsehen</translation></message>
<message><source>it mixes containers with other values</source>
    <translation>es mischt Container mit anderen Werten</translation></message>
<message><source>the keys of a map that is written out must be constants</source>
    <translation>die Schlüssel einer ausgeschriebenen Map müssen Konstanten sein</translation></message>
<message><source>it has nothing like %1</source>
    <translation>es kennt nichts wie %1</translation></message>
<message><source>it grows past %1 items</source>
    <translation>es wächst über %1 Elemente hinaus</translation></message>
<message><source>'%1' cannot be written in Promela: %2</source>
    <translation>„%1“ lässt sich nicht in Promela schreiben: %2</translation></message>
<message><source>it may depend on the order in which a map was filled</source>
    <translation>es kann von der Reihenfolge abhängen, in der eine Map gefüllt wurde</translation></message>
<message><source>it has no value like %1</source>
    <translation>es kennt keinen Wert wie %1</translation></message>
<message><source>it holds a value of the type %1, or values of several shapes</source>
    <translation>es enthält einen Wert des Typs %1 oder Werte verschiedener Form</translation></message>
<message><source>The target did not always answer the same sequence in the same way. Make the reset undo all that it remembers, and keep what differs from run to run out of the state.</source>
    <translation>Das Testobjekt antwortete auf dieselbe Folge nicht immer gleich. Lassen Sie den Reset alles zurücknehmen, was es sich merkt, und halten Sie aus dem Zustand heraus, was von Lauf zu Lauf wechselt.</translation></message>
<message><source>A draw has more than %1 values, or a step more than %2 combinations of draws, so only some were tried. Narrow the draws.</source>
    <translation>Eine Ziehung hat mehr als %1 Werte oder ein Schritt mehr als %2 Kombinationen von Ziehungen, daher wurden nur einige probiert. Engen Sie die Ziehungen ein.</translation></message>
<message><source>Every assertion needs the target, so none was checked. Verify on the target, or add an invariant about the state.</source>
    <translation>Jede Zusicherung braucht das Testobjekt, daher wurde keine geprüft. Verifizieren Sie am Testobjekt oder ergänzen Sie eine Invariante über den Zustand.</translation></message>
<message><source>No step ran, so nothing was checked. Allow more depth or more time.</source>
    <translation>Kein Schritt lief, also wurde nichts geprüft. Erlauben Sie mehr Tiefe oder mehr Zeit.</translation></message>
<message><source>The search reached its memory limit of %1 MB. Allow more, set a depth, or make the model smaller.</source>
    <translation>Die Suche erreichte ihre Speichergrenze von %1 MB. Erlauben Sie mehr, setzen Sie eine Tiefe oder verkleinern Sie das Modell.</translation></message>
<message><source>This assumes that the code remembers no more than the agent's state does. Set a depth to try every sequence.</source>
    <translation>Das setzt voraus, dass sich der Code nicht mehr merkt als der Zustand des Agenten. Setzen Sie eine Tiefe, um jede Folge zu probieren.</translation></message>
<message><source>Each step multiplies the states by %1. Narrow the draws to search deeper.</source>
    <translation>Jeder Schritt vervielfacht die Zustände um den Faktor %1. Engen Sie die Ziehungen ein, um tiefer zu suchen.</translation></message>
<message numerus="yes"><source>The search reached its limit of %n step(s).</source>
    <translation><numerusform>Die Suche erreichte ihre Grenze von %n Schritt.</numerusform><numerusform>Die Suche erreichte ihre Grenze von %n Schritten.</numerusform></translation></message>
<message><source>The search reached its memory limit of %1 MB.</source>
    <translation>Die Suche erreichte ihre Speichergrenze von %1 MB.</translation></message>
<message><source>The search reached its time limit of %1 s.</source>
    <translation>Die Suche erreichte ihr Zeitlimit von %1 s.</translation></message>
<message><source>The search was stopped.</source>
    <translation>Die Suche wurde gestoppt.</translation></message>
<message><source>The search ended at a failure.</source>
    <translation>Die Suche endete bei einem Fehlschlag.</translation></message>
<message><source>a counterexample did not fail when it was played again</source>
    <translation>ein Gegenbeispiel schlug beim erneuten Abspielen nicht fehl</translation></message>
<message><source>the output would replace %1; name another file</source>
    <translation>die Ausgabe würde %1 ersetzen; nennen Sie eine andere Datei</translation></message>
<message><source>a history or another database</source>
    <translation>einen Verlauf oder eine andere Datenbank</translation></message>
<message><source>an agent</source>
    <translation>einen Agenten</translation></message>
<message><source>code that Covey did not write</source>
    <translation>Code, den Covey nicht geschrieben hat,</translation></message>
<message><source>a file that this command reads</source>
    <translation>eine Datei, die dieser Befehl liest,</translation></message>
<message><source>a file of the target</source>
    <translation>eine Datei des Testobjekts</translation></message>
<message><source>the corpus of '%1' is damaged</source>
    <translation>der Korpus von '%1' ist beschädigt</translation></message>
<message><source>the stored code coverage is damaged</source>
    <translation>die gespeicherte Codeabdeckung ist beschädigt</translation></message>
<message><source>the code coverage of '%1' is damaged</source>
    <translation>die Codeabdeckung von „%1“ ist beschädigt</translation></message>
<message><source>a history holds at most %1 tests</source>
    <translation>ein Verlauf fasst höchstens %1 Tests</translation></message>
<message><source>a file may hold at most %1 cycles; split it</source>
    <translation>eine Datei darf höchstens %1 Zyklen enthalten; teilen Sie sie</translation></message>
<message><source>the results of cycle %1 are damaged</source>
    <translation>die Ergebnisse von Zyklus %1 sind beschädigt</translation></message>
<message><source>cannot make the history's folder: %1</source>
    <translation>der Ordner des Verlaufs lässt sich nicht anlegen: %1</translation></message>
<message><source>the history is read-only; make it and its folder writable, or name another with --history</source>
    <translation>der Verlauf ist schreibgeschützt; machen Sie ihn und seinen Ordner beschreibbar oder nennen Sie mit --history einen anderen</translation></message>
<message><source>the history is damaged, and was left as it is; 'covey history merge' copies the runs that are still whole into another</source>
    <translation>der Verlauf ist beschädigt und blieb unverändert; „covey history merge“ kopiert die noch vollständigen Läufe in einen anderen</translation></message>
<message><source>this file is not a Covey history, and was left as it is; name another with --history</source>
    <translation>diese Datei ist kein Covey-Verlauf und blieb unverändert; nennen Sie mit --history einen anderen</translation></message>
<message><source>a history is a file, and this is a folder</source>
    <translation>ein Verlauf ist eine Datei, und das ist ein Ordner</translation></message>
<message><source>the history was written by a newer Covey (format %1; this one reads up to %2), and was left as it is; upgrade Covey, or name another with --history</source>
    <translation>der Verlauf stammt von einem neueren Covey (Format %1; dieses liest bis %2) und blieb unverändert; aktualisieren Sie Covey oder nennen Sie mit --history einen anderen</translation></message>
<message><source>the history's disk is full; free some space, or name another with --history</source>
    <translation>der Datenträger des Verlaufs ist voll; schaffen Sie Platz oder nennen Sie mit --history einen anderen Verlauf</translation></message>
<message><source>this file is damaged or is not a Covey history, and was left as it is; name another with --history</source>
    <translation>diese Datei ist beschädigt oder kein Covey-Verlauf und blieb unverändert; nennen Sie mit --history einen anderen</translation></message>
<message><source>another program has kept the history to itself for %1 s; close it and try again</source>
    <translation>ein anderes Programm belegt den Verlauf seit %1 s; schließen Sie es und versuchen Sie es erneut</translation></message>
<message><source>cannot use the history: %1</source>
    <translation>der Verlauf lässt sich nicht verwenden: %1</translation></message>
<message><source>there is no run '%1'; 'covey history list' shows those that there are</source>
    <translation>es gibt keinen Lauf „%1“; „covey history list“ zeigt die vorhandenen</translation></message>
<message><source>a tag is 1 to %1 characters of text</source>
    <translation>ein Schlagwort hat 1 bis %1 Zeichen</translation></message>
<message><source>some of the recorded steps are missing</source>
    <translation>einige der aufgezeichneten Schritte fehlen</translation></message>
<message><source>its failures do not match its verdict</source>
    <translation>seine Fehlschläge passen nicht zu seinem Ergebnis</translation></message>
<message><source>the file is damaged: %1</source>
    <translation>die Datei ist beschädigt: %1</translation></message>
<message><source>table '%1' has rows that belong to nothing in '%2'</source>
    <translation>die Tabelle „%1“ hat Zeilen, die zu nichts in „%2“ gehören</translation></message>
<message><source>run %1: %2</source>
    <translation>Lauf %1: %2</translation></message>
<message><source>the recorded agent is missing</source>
    <translation>der aufgezeichnete Agent fehlt</translation></message>
<message><source>the recorded agent is damaged</source>
    <translation>der aufgezeichnete Agent ist beschädigt</translation></message>
<message><source>the recorded agent cannot be read: %1</source>
    <translation>der aufgezeichnete Agent lässt sich nicht lesen: %1</translation></message>
<message><source>the run's report is missing</source>
    <translation>der Bericht des Laufs fehlt</translation></message>
<message><source>these steps of run %1 are no longer in the history</source>
    <translation>diese Schritte von Lauf %1 sind nicht mehr im Verlauf</translation></message>
<message><source>the recorded steps are damaged</source>
    <translation>die aufgezeichneten Schritte sind beschädigt</translation></message>
<message><source>run %1 is damaged, and was not copied</source>
    <translation>Lauf %1 ist beschädigt und wurde nicht kopiert</translation></message>
<message><source>table '%1' is damaged, and was not all copied</source>
    <translation>die Tabelle „%1“ ist beschädigt und wurde nicht ganz kopiert</translation></message>
<message><source>there is no run %1; 'covey history list' shows those that there are</source>
    <translation>es gibt keinen Lauf %1; „covey history list“ zeigt die vorhandenen</translation></message>
<message><source>the recorded constants are damaged</source>
    <translation>die aufgezeichneten Konstanten sind beschädigt</translation></message>
<message><source>a stored run of the team is damaged</source>
    <translation>ein gespeicherter Lauf des Teams ist beschädigt</translation></message>
<message><source>there is no run %1 of the team</source>
    <translation>es gibt keinen Lauf %1 des Teams</translation></message>
<message><source>table '%1' is damaged</source>
    <translation>die Tabelle „%1“ ist beschädigt</translation></message>
<message><source>'%1' is a local that nothing reads; to keep it between steps, add it to the state or mend its spelling</source>
    <translation>„%1“ ist eine lokale Variable, die nichts liest; um sie zwischen Schritten zu behalten, nehmen Sie sie in den Zustand auf oder prüfen Sie die Schreibweise</translation></message>
<message><source>the target is confined: it runs in a scratch folder, and may write or signal nothing outside it; "confined": false in 'target' lifts that</source>
    <translation>das Testobjekt ist abgeschottet: Es läuft in einem Wegwerfordner und darf außerhalb weder schreiben noch Signale senden; "confined": false in „target“ hebt das auf</translation></message>
<message><source>null</source>
    <translation>null</translation></message>
<message><source>true</source>
    <translation>true</translation></message>
<message><source>false</source>
    <translation>false</translation></message>
<message><source>the number %1</source>
    <translation>die Zahl %1</translation></message>
<message><source>the string '%1'</source>
    <translation>der String „%1“</translation></message>
<message><source>a number from %1 to %2</source>
    <translation>eine Zahl von %1 bis %2</translation></message>
<message><source>a number of %1 or more</source>
    <translation>eine Zahl ab %1</translation></message>
<message><source>'%1' must be %2, not %3</source>
    <translation>„%1“ muss %2 sein, nicht %3</translation></message>
<message><source>unknown field '%1'; did you mean '%2'?</source>
    <translation>unbekanntes Feld „%1“; meinten Sie „%2“?</translation></message>
<message><source>unknown field '%1'; '%2' can have %3</source>
    <translation>unbekanntes Feld „%1“; „%2“ kann %3 haben</translation></message>
<message><source>the field '%1' is missing; add it</source>
    <translation>das Feld „%1“ fehlt; fügen Sie es hinzu</translation></message>
<message><source>a string or a list of strings</source>
    <translation>ein String oder eine Liste von Strings</translation></message>
<message><source>unknown %1 '%2'; none is declared</source>
    <translation>„%2“ (%1) ist unbekannt; es ist nichts deklariert</translation></message>
<message><source>unknown %1 '%2'; choose from %3</source>
    <translation>„%2“ (%1) ist unbekannt; zur Wahl stehen %3</translation></message>
<message><source>this assigns, and checks nothing; write == to compare, or move it to 'act' or 'adapt'</source>
    <translation>das weist zu und prüft nichts; schreiben Sie == zum Vergleichen oder verschieben Sie es nach „act“ oder „adapt“</translation></message>
<message><source>this compares, and nothing looks at the result; write = to assign, or put it in 'assert' or require()</source>
    <translation>das vergleicht, und nichts sieht sich das Ergebnis an; schreiben Sie = zum Zuweisen oder setzen Sie es in „assert“ oder require()</translation></message>
<message><source>this agent has format version %1, and this Covey reads up to %2; update Covey</source>
    <translation>dieser Agent hat die Formatversion %1, dieses Covey liest bis %2; aktualisieren Sie Covey</translation></message>
<message><source>'covey' must be the format version, %1, not %2</source>
    <translation>„covey“ muss die Formatversion %1 sein, nicht %2</translation></message>
<message><source>'name' is empty; write one</source>
    <translation>„name“ ist leer; geben Sie einen an</translation></message>
<message><source>there is already a %1 named '%2'; rename one</source>
    <translation>„%2“ (%1) gibt es schon; benennen Sie eines um</translation></message>
<message><source>the field 'driver' is missing; add it, or remove 'target' for a pure model</source>
    <translation>das Feld „driver“ fehlt; fügen Sie es hinzu oder entfernen Sie „target“ für ein reines Modell</translation></message>
<message><source>'at' must be two numbers, [x, y]</source>
    <translation>„at“ muss aus zwei Zahlen bestehen, [x, y]</translation></message>
<message><source>'%1' cannot be a name; use letters, digits and underscores, and no reserved word</source>
    <translation>„%1“ kann kein Name sein; verwenden Sie Buchstaben, Ziffern und Unterstriche und kein reserviertes Wort</translation></message>
<message><source>'%1' is already a constant, a state variable or a definition; rename one</source>
    <translation>„%1“ ist schon eine Konstante, Zustandsvariable oder Definition; benennen Sie eine um</translation></message>
<message><source>there is no constant '%1' to set</source>
    <translation>es gibt keine Konstante „%1“ zum Setzen</translation></message>
<message><source>'%1' cannot name a definition; write it like 'full' or 'has_key(k)'</source>
    <translation>„%1“ kann keine Definition benennen; schreiben Sie etwa „full“ oder „has_key(k)“</translation></message>
<message><source>'%1' needs one expression</source>
    <translation>„%1“ braucht genau einen Ausdruck</translation></message>
<message><source>a goal needs 'cover', 'reach', 'maximize' or 'minimize'</source>
    <translation>ein Ziel braucht „cover“, „reach“, „maximize“ oder „minimize“</translation></message>
<message><source>'of' names a file or FILE:FUNCTION; 'lines' and 'branches' need it, and no other goal takes it</source>
    <translation>„of“ nennt eine Datei oder DATEI:FUNKTION; „lines“ und „branches“ brauchen es, kein anderes Ziel nimmt es</translation></message>
<message><source>there are %1 commands, and the limit is %2; split the agent</source>
    <translation>es gibt %1 Befehle, die Grenze ist %2; teilen Sie den Agenten</translation></message>
<message><source>the field 'commands' is missing; add it</source>
    <translation>das Feld „commands“ fehlt; fügen Sie es hinzu</translation></message>
<message><source>there are no commands yet, so the agent has nothing to do</source>
    <translation>es gibt noch keine Befehle, der Agent hat also nichts zu tun</translation></message>
<message><source>'proportional' needs 'to', and nothing else takes it</source>
    <translation>„proportional“ braucht „to“, und nichts anderes nimmt es</translation></message>
<message><source>'within' must be a whole number of steps, not %1</source>
    <translation>„within“ muss eine ganze Zahl von Schritten sein, nicht %1</translation></message>
<message><source>'%1' in the adapt of %2 reads a result of the target, so there is no pure model</source>
    <translation>„%1“ im adapt von %2 liest ein Ergebnis des Testobjekts, daher gibt es kein reines Modell</translation></message>
<message><source>'%1' is not in the code that was measured; did you mean '%2'?</source>
    <translation>„%1“ ist nicht im gemessenen Code; meinten Sie „%2“?</translation></message>
<message><source>no code was measured: the target's Python needs the package 'coverage'</source>
    <translation>kein Code wurde gemessen: das Python des Testobjekts braucht das Paket „coverage“</translation></message>
<message><source>no code was measured: build the target with --coverage, and let it exit in good order</source>
    <translation>kein Code wurde gemessen: bauen Sie das Testobjekt mit --coverage und lassen Sie es ordentlich enden</translation></message>
<message><source>an empty list has no %1 item</source>
    <translation>eine leere Liste hat kein Element für %1()</translation></message>
<message><source>a list of %1 has no slice from %2 to %3</source>
    <translation>eine Liste der Länge %1 hat keinen Ausschnitt von %2 bis %3</translation></message>
<message><source>NaN cannot be sorted</source>
    <translation>NaN lässt sich nicht sortieren</translation></message>
<message><source>%1 cannot be converted with %2()</source>
    <translation>%1 lässt sich mit %2() nicht umwandeln</translation></message>
<message><source>clause %1 of the format is unfinished, too precise, or has no value</source>
    <translation>Platzhalter %1 des Formats ist unvollständig, zu genau oder ohne Wert</translation></message>
<message><source>clause %1 of the format does not fit %2</source>
    <translation>Platzhalter %1 des Formats passt nicht zu %2</translation></message>
<message><source>'%1' needs at least one number</source>
    <translation>„%1“ braucht mindestens eine Zahl</translation></message>
<message><source>cannot shift by %1 bits</source>
    <translation>um %1 Bit lässt sich nicht schieben</translation></message>
<message><source>a percentile is from 0 to 100, not %1</source>
    <translation>ein Perzentil reicht von 0 bis 100, nicht %1</translation></message>
<message><source>a string of %1 characters has no position %2</source>
    <translation>ein String mit %1 Zeichen hat keine Position %2</translation></message>
<message><source>the substring would end at %1, before its start at %2</source>
    <translation>der Teilstring würde bei %1 enden, vor seinem Anfang bei %2</translation></message>
<message><source>not a regular expression: %1</source>
    <translation>kein regulärer Ausdruck: %1</translation></message>
<message><source>out of range: timestamps are in the years 1 to 9999, and durations within 292 years</source>
    <translation>außerhalb des Bereichs: Zeitstempel liegen in den Jahren 1 bis 9999, Dauern innerhalb von 292 Jahren</translation></message>
<message><source>%1 is not a timestamp such as '2009-02-13T23:31:30Z'</source>
    <translation>%1 ist kein Zeitstempel wie „2009-02-13T23:31:30Z“</translation></message>
<message><source>%1 is not a duration such as '1h30m' or '0.5s'</source>
    <translation>%1 ist keine Dauer wie „1h30m“ oder „0.5s“</translation></message>
<message><source>unknown time zone %1</source>
    <translation>unbekannte Zeitzone %1</translation></message>
<message><source>%1; such a handle can only be compared, so copy it out with data() or leave this to the target</source>
    <translation>%1; ein solches Handle lässt sich nur vergleichen: Kopieren Sie es mit data() heraus oder überlassen Sie das dem Testobjekt</translation></message>
<message><source>'%1' does not work on %2</source>
    <translation>„%1“ geht nicht mit %2</translation></message>
<message><source>'%1' can be used only in 'afterwards'</source>
    <translation>„%1“ geht nur in „afterwards“</translation></message>
<message><source>expected true or false, not %1</source>
    <translation>erwartet wurde true oder false, nicht %1</translation></message>
<message><source>the expression needs more than the limit of %1 operations</source>
    <translation>der Ausdruck braucht mehr als die Grenze von %1 Operationen</translation></message>
<message><source>only a handle can be called</source>
    <translation>nur ein Handle lässt sich aufrufen</translation></message>
<message><source>unknown function '%1'; did you mean '%2'?</source>
    <translation>unbekannte Funktion „%1“; meinten Sie „%2“?</translation></message>
<message><source>unknown function '%1'</source>
    <translation>unbekannte Funktion „%1“</translation></message>
<message><source>'%1' is used as %2</source>
    <translation>„%1“ wird so verwendet: %2</translation></message>
<message><source>kwargs() can only be the last argument of a call to the target</source>
    <translation>kwargs() kann nur das letzte Argument eines Aufrufs des Testobjekts sein</translation></message>
<message><source>any.instance takes a file's name in quotes, or the name of a constant</source>
    <translation>any.instance nimmt einen Dateinamen in Anführungszeichen oder den Namen einer Konstante</translation></message>
<message><source>expected a name for the macro's variable</source>
    <translation>erwartet wurde ein Name für die Variable des Makros</translation></message>
<message><source>'%1' is state, which only 'reset' and 'adapt' may assign, not '%2'; use a local and assign it in 'adapt'</source>
    <translation>„%1“ gehört zum Zustand, den nur „reset“ und „adapt“ zuweisen dürfen, nicht „%2“; verwenden Sie eine lokale Variable und weisen Sie sie in „adapt“ zu</translation></message>
<message><source>'%1' is a constant, and cannot be assigned; move it to the state</source>
    <translation>„%1“ ist eine Konstante und lässt sich nicht zuweisen; verschieben Sie sie in den Zustand</translation></message>
<message><source>'%1' is a definition, and cannot be assigned</source>
    <translation>„%1“ ist eine Definition und lässt sich nicht zuweisen</translation></message>
<message><source>'mode' cannot be assigned; give the command a 'to'</source>
    <translation>„mode“ lässt sich nicht zuweisen; geben Sie dem Befehl ein „to“</translation></message>
<message><source>'sut' is the target, and cannot be assigned</source>
    <translation>„sut“ ist das Testobjekt und lässt sich nicht zuweisen</translation></message>
<message><source>the backquote is not closed</source>
    <translation>das Backtick ist nicht geschlossen</translation></message>
<message><source>unexpected ';'; give each statement a string of its own, in a list</source>
    <translation>unerwartetes „;“; geben Sie jeder Anweisung einen eigenen String, in einer Liste</translation></message>
<message><source>unexpected character '%1'</source>
    <translation>unerwartetes Zeichen „%1“</translation></message>
<message><source>the number %1 is too large</source>
    <translation>die Zahl %1 ist zu groß</translation></message>
<message><source>the integer %1 does not fit in 64 bits</source>
    <translation>die Ganzzahl %1 passt nicht in 64 Bit</translation></message>
<message><source>the string has no closing %1</source>
    <translation>dem String fehlt das schließende %1</translation></message>
<message><source>'%1' is not an escape; for a backslash write two</source>
    <translation>„%1“ ist keine Escape-Sequenz; schreiben Sie für einen Backslash zwei</translation></message>
<message><source>with its definitions written out, the code has more than %1 parts or nesting deeper than %2 levels</source>
    <translation>mit ausgeschriebenen Definitionen hat der Code mehr als %1 Teile oder ist tiefer als %2 Ebenen verschachtelt</translation></message>
<message><source>unknown name '%1'; did you mean '%2'?</source>
    <translation>unbekannter Name „%1“; meinten Sie „%2“?</translation></message>
<message><source>unknown name '%1'</source>
    <translation>unbekannter Name „%1“</translation></message>
<message><source>unknown name '%1'; add it to the state or the constants, or assign it earlier in this step</source>
    <translation>unbekannter Name „%1“; nehmen Sie ihn in den Zustand oder die Konstanten auf oder weisen Sie ihn früher in diesem Schritt zu</translation></message>
<message><source>'%1' is used as %1(%2)</source>
    <translation>„%1“ wird so verwendet: %1(%2)</translation></message>
<message><source>'%1' is defined in terms of itself</source>
    <translation>„%1“ ist durch sich selbst definiert</translation></message>
<message><source>in the definition of '%1': %2</source>
    <translation>in der Definition von „%1“: %2</translation></message>
<message><source>'%1' cannot be used in '%2', which must be pure: it neither draws nor calls the target</source>
    <translation>„%1“ geht nicht in „%2“, das rein sein muss: es zieht nichts und ruft das Testobjekt nicht auf</translation></message>
<message><source>'%1' needs a target, and this agent has none</source>
    <translation>„%1“ braucht ein Testobjekt, und dieser Agent hat keines</translation></message>
<message><source>%1 cannot be called</source>
    <translation>%1 lässt sich nicht aufrufen</translation></message>
<message><source>%1 has no method '%2' of %3 arguments</source>
    <translation>%1 hat keine Methode „%2“ mit der Argumentzahl %3</translation></message>
<message><source>kwargs() takes a map, not %1</source>
    <translation>kwargs() nimmt eine Map, nicht %1</translation></message>
<message><source>any.of has an empty list to draw from; guard the command with a condition</source>
    <translation>any.of soll aus einer leeren Liste ziehen; schützen Sie den Befehl mit einer Bedingung</translation></message>
<message><source>any.string has an empty alphabet</source>
    <translation>any.string hat ein leeres Alphabet</translation></message>
<message><source>%1 has an empty range to draw from: %2 to %3</source>
    <translation>%1 soll aus einem leeren Bereich ziehen: %2 bis %3</translation></message>
<message><source>this expression must be pure, and may only compare a handle with null; keep what it needs in the state</source>
    <translation>dieser Ausdruck muss rein sein und darf ein Handle nur mit null vergleichen; halten Sie im Zustand, was er braucht</translation></message>
<message><source>what the agent requires does not hold</source>
    <translation>was der Agent voraussetzt, gilt nicht</translation></message>
<message><source>expected a list or a map to go through, not %1</source>
    <translation>erwartet wurde eine Liste oder Map zum Durchlaufen, nicht %1</translation></message>
<message><source>the key %1 appears twice</source>
    <translation>der Schlüssel %1 kommt zweimal vor</translation></message>
<message><source>this would change a copy of the target's data, and be lost</source>
    <translation>das würde eine Kopie der Daten des Testobjekts ändern und ginge verloren</translation></message>
<message><source>'%1' does not mix %2 and %3; convert one with int() or double()</source>
    <translation>„%1“ mischt %2 und %3 nicht; wandeln Sie eines mit int() oder double() um</translation></message>
<message><source>division by zero</source>
    <translation>Division durch null</translation></message>
<message><source>%1 %2 %3 overflows 64 bits</source>
    <translation>%1 %2 %3 sprengt 64 Bit</translation></message>
<message><source>the nesting of the value is deeper than %1 levels</source>
    <translation>der Wert ist tiefer als %1 Ebenen verschachtelt</translation></message>
<message><source>a list or map inside another holds more than %1 values in all</source>
    <translation>eine Liste oder Map in einer anderen enthält insgesamt mehr als %1 Werte</translation></message>
<message><source>the negative of %1 overflows 64 bits</source>
    <translation>das Negative von %1 sprengt 64 Bit</translation></message>
<message><source>%1 cannot be used as an index or a key</source>
    <translation>%1 taugt nicht als Index oder Schlüssel</translation></message>
<message><source>there is no item %1 in a list of %2</source>
    <translation>es gibt kein Element %1 in einer Liste der Länge %2</translation></message>
<message><source>%1 has no field or item %2</source>
    <translation>%1 hat kein Feld oder Element %2</translation></message>
<message><source>there is no key %1 in %2</source>
    <translation>es gibt keinen Schlüssel %1 in %2</translation></message>
<message><source>'in' needs a list or a map, not %1</source>
    <translation>„in“ braucht eine Liste oder Map, nicht %1</translation></message>
<message><source>a key must be a string, an integer or a bool, not %1</source>
    <translation>ein Schlüssel muss ein String, eine Ganzzahl oder ein bool sein, nicht %1</translation></message>
<message><source>unexpected '='; nothing can be assigned here, and '==' compares</source>
    <translation>unerwartetes „=“; hier lässt sich nichts zuweisen, und „==“ vergleicht</translation></message>
<message><source>only a name, an item or a field can stand before '%1'</source>
    <translation>vor „%1“ kann nur ein Name, ein Element oder ein Feld stehen</translation></message>
<message><source>the nesting of this expression is deeper than %1 levels; split it into definitions</source>
    <translation>dieser Ausdruck ist tiefer als %1 Ebenen verschachtelt; teilen Sie ihn in Definitionen</translation></message>
<message><source>expected '%1' before the end</source>
    <translation>vor dem Ende wurde „%1“ erwartet</translation></message>
<message><source>expected '%1', not '%2'</source>
    <translation>erwartet wurde „%1“, nicht „%2“</translation></message>
<message><source>unexpected '%1'; write '%2'</source>
    <translation>unerwartetes „%1“; schreiben Sie „%2“</translation></message>
<message><source>unexpected '%1'</source>
    <translation>unerwartetes „%1“</translation></message>
<message><source>expected a name after '.'</source>
    <translation>nach „.“ wurde ein Name erwartet</translation></message>
<message><source>expected a value before the end</source>
    <translation>vor dem Ende wurde ein Wert erwartet</translation></message>
<message><source>expected a value, not '%1'</source>
    <translation>erwartet wurde ein Wert, nicht „%1“</translation></message>
<message><source>'%1' is a reserved word; choose another name</source>
    <translation>„%1“ ist ein reserviertes Wort; wählen Sie einen anderen Namen</translation></message>
<message><source>%1 in %2</source>
    <translation>%1 in %2</translation></message>
<message><source>no check was reached, such as '%1'; allow more steps, or see that the conditions on the way to it can hold and that its command is not skipped</source>
    <translation>keine Prüfung wurde erreicht, etwa „%1“; erlauben Sie mehr Schritte oder sorgen Sie dafür, dass die Bedingungen auf dem Weg dorthin gelten können und ihr Befehl nicht übersprungen wird</translation></message>
<message><source>the agent's only checks are in 'afterwards', which needs a run</source>
    <translation>die einzigen Prüfungen des Agenten stehen in „afterwards“, was einen Lauf braucht</translation></message>
<message><source>each one raised, such as %1: %2; make the draws fit, or mend the target</source>
    <translation>jeder löste eine Ausnahme aus, etwa %1: %2; passen Sie die Ziehungen an oder beheben Sie das Testobjekt</translation></message>
<message><source>no call reached the target's logic, and '%1' passes either way: %2</source>
    <translation>kein Aufruf erreichte die Logik des Testobjekts, und „%1“ besteht so oder so: %2</translation></message>
<message><source>the call did not return</source>
    <translation>der Aufruf kehrte nicht zurück</translation></message>
<message><source>expected a number or null, not %1</source>
    <translation>erwartet wurde eine Zahl oder null, nicht %1</translation></message>
<message><source>no command is enabled after the reset; look at the conditions</source>
    <translation>nach dem Reset ist kein Befehl freigegeben; prüfen Sie die Bedingungen</translation></message>
<message><source>the stored state does not fit the agent</source>
    <translation>der gespeicherte Zustand passt nicht zum Agenten</translation></message>
<message numerus="yes"><source>: %n item(s) against %1</source>
    <translation><numerusform>: %n Element gegenüber %1</numerusform><numerusform>: %n Elemente gegenüber %1</numerusform></translation></message>
<message><source>: only one side has it</source>
    <translation>: nur eine Seite hat es</translation></message>
<message><source>the system refused a call (%1), and %2</source>
    <translation>das System verweigerte einen Aufruf (%1), und %2</translation></message>
<message><source>the target looked in its scratch folder for a file that is in the agent's (%1); "directory": "." in 'target' lets it read there</source>
    <translation>das Testobjekt suchte in seinem Wegwerfordner eine Datei, die im Ordner des Agenten liegt (%1); mit "directory": "." in „target“ darf es dort lesen</translation></message>
<message numerus="yes"><source>%1: %2 did not hold within %n step(s) of %3</source>
    <translation><numerusform>%1: %2 galt nicht innerhalb von %n Schritt nach %3</numerusform><numerusform>%1: %2 galt nicht innerhalb von %n Schritten nach %3</numerusform></translation></message>
<message><source>%1: %2 does not hold, and no command is enabled</source>
    <translation>%1: %2 gilt nicht, und kein Befehl ist freigegeben</translation></message>
<message><source>%1 is NaN, which is within no limit; give null while there is nothing to measure</source>
    <translation>%1 ist NaN, was innerhalb keiner Grenze liegt; liefern Sie null, solange es nichts zu messen gibt</translation></message>
<message><source>%1 is %2, above the limit of %3</source>
    <translation>%1 ist %2, über der Grenze von %3</translation></message>
<message><source>%1 is %2, below the limit of %3</source>
    <translation>%1 ist %2, unter der Grenze von %3</translation></message>
<message><source>sleep() takes a number of milliseconds, not %1</source>
    <translation>sleep() nimmt eine Zahl von Millisekunden, nicht %1</translation></message>
<message><source>env() takes a name, not %1</source>
    <translation>env() nimmt einen Namen, nicht %1</translation></message>
<message><source>stopped before step %1: '%2' is not enabled there</source>
    <translation>vor Schritt %1 angehalten: „%2“ ist dort nicht freigegeben</translation></message>
<message><source>stopped before step %1: the agent has no command '%2'</source>
    <translation>vor Schritt %1 angehalten: der Agent hat keinen Befehl „%2“</translation></message>
<message><source>stopped after step %1: the recorded value does not fit '%2', so the nearest one was used</source>
    <translation>nach Schritt %1 angehalten: der aufgezeichnete Wert passt nicht zu „%2“, daher wurde der nächstliegende verwendet</translation></message>
<message><source>this trace has steps that overlap, and this Covey runs only one step at a time</source>
    <translation>dieser Trace hat Schritte, die sich überlappen, und dieses Covey führt nur einen Schritt auf einmal aus</translation></message>
<message><source>a draw is written like {"int": 5}, with one of %1 and a value of that type</source>
    <translation>eine Ziehung wird wie {"int": 5} geschrieben, mit einem von %1 und einem Wert dieses Typs</translation></message>
<message><source>'%1' must be a whole number from 0 to %2</source>
    <translation>'%1' muss eine ganze Zahl von 0 bis %2 sein</translation></message>
<message><source>an attachment has either 'text', or 'bytes' in base64</source>
    <translation>ein Anhang hat entweder 'text' oder 'bytes' in Base64</translation></message>
<message><source>unknown kind of failure</source>
    <translation>unbekannte Art von Fehlschlag</translation></message>
<message><source>this is not a trace: the field 'covey_trace' is missing</source>
    <translation>das ist kein Trace: das Feld „covey_trace“ fehlt</translation></message>
<message><source>'covey_trace' must be the format version, %1, not %2</source>
    <translation>„covey_trace“ muss die Formatversion %1 sein, nicht %2</translation></message>
<message><source>this trace has format version %1, and this Covey reads up to %2; update Covey</source>
    <translation>dieser Trace hat die Formatversion %1, dieses Covey liest bis %2; aktualisieren Sie Covey</translation></message>
<message><source>broke “%1”: %2</source>
    <translation>verletzte „%1“: %2</translation></message>
<message numerus="yes"><source>%1 of %n probe(s)</source>
    <translation><numerusform>%1 von %n Probe</numerusform><numerusform>%1 von %n Proben</numerusform></translation></message>
<message numerus="yes"><source>%n earlier step(s)</source>
    <translation><numerusform>%n früheren Schritt</numerusform><numerusform>%n früheren Schritten</numerusform></translation></message>
<message numerus="yes"><source>%n smaller case(s)</source>
    <translation><numerusform>%n kleineren Fall</numerusform><numerusform>%n kleineren Fällen</numerusform></translation></message>
<message><source>The check held in %1.</source>
    <translation>Die Prüfung hielt in %1.</translation></message>
<message><source>The check held in %1 and %2.</source>
    <translation>Die Prüfung hielt in %1 und %2.</translation></message>
<message><source>The check held in %1, %2 and %3.</source>
    <translation>Die Prüfung hielt in %1, %2 und %3.</translation></message>
<message><source>outside a step</source>
    <translation>außerhalb eines Schritts</translation></message>
<message><source>another check of %1</source>
    <translation>einer anderen Prüfung von %1</translation></message>
<message><source>the recorded coverage is damaged</source>
    <translation>die aufgezeichnete Abdeckung ist beschädigt</translation></message>
<message><source>that step was not kept</source>
    <translation>dieser Schritt wurde nicht aufbewahrt</translation></message>
<message><source>the start of this episode was not kept, so it cannot be run again</source>
    <translation>der Anfang dieser Episode wurde nicht aufbewahrt, daher lässt sie sich nicht erneut ausführen</translation></message>
<message><source>this trace has not been run, so its states are not known</source>
    <translation>dieser Trace wurde nicht ausgeführt, daher sind seine Zustände unbekannt</translation></message>
<message><source>it gives neither true nor false</source>
    <translation>er liefert weder true noch false</translation></message>
<message><source>the expression fails at every step: %1</source>
    <translation>der Ausdruck scheitert in jedem Schritt: %1</translation></message>
<message><source>Its runs touch nothing that has changed.</source>
    <translation>Seine Läufe berühren nichts, was sich geändert hat.</translation></message>
<message><source>This shard has no member, so none had to run.</source>
    <translation>Dieser Shard hat kein Mitglied; keines musste laufen.</translation></message>
<message><source>Nothing that the members use has changed, so none had to run.</source>
    <translation>Nichts, was die Mitglieder verwenden, hat sich geändert; keines musste laufen.</translation></message>
<message numerus="yes"><source>%n agent(s) checked too little; each says what is missing.</source>
    <translation><numerusform>%n Agent prüfte zu wenig; was fehlt, steht jeweils dabei.</numerusform><numerusform>%n Agenten prüften zu wenig; was fehlt, steht jeweils dabei.</numerusform></translation></message>
<message><source>Every test was skipped, so nothing was checked; give them what they need to run.</source>
    <translation>Jeder Test wurde übersprungen, also wurde nichts geprüft; geben Sie ihnen, was sie zum Laufen brauchen.</translation></message>
<message><source>The budget paid for no run, so nothing was checked; raise it.</source>
    <translation>Das Budget reichte für keinen Lauf, also wurde nichts geprüft; erhöhen Sie es.</translation></message>
<message><source>this constant cannot be divided by %1</source>
    <translation>diese Konstante lässt sich nicht durch %1 teilen</translation></message>
<message><source>this declaration is nested more than %1 levels deep</source>
    <translation>diese Deklaration ist mehr als %1 Ebenen tief verschachtelt</translation></message>
<message><source>the C text ends where %1 should be</source>
    <translation>der C-Text endet, wo %1 stehen sollte</translation></message>
<message><source>expected %1 in the C text, not '%2'</source>
    <translation>im C-Text wurde %1 erwartet, nicht „%2“</translation></message>
<message><source>an alignment is a power of two, up to %1</source>
    <translation>eine Ausrichtung ist eine Zweierpotenz bis %1</translation></message>
<message><source>the attribute '%1' is not supported</source>
    <translation>das Attribut „%1“ wird nicht unterstützt</translation></message>
<message><source>only a struct's definition or a field can be given an alignment</source>
    <translation>nur die Definition einer Struktur oder ein Feld kann eine Ausrichtung erhalten</translation></message>
<message><source>'%1' is not a C type</source>
    <translation>„%1“ ist kein C-Typ</translation></message>
<message><source>'%1' cannot hold a bit-field of %2 bits</source>
    <translation>„%1“ kann kein Bitfeld mit %2 Bit aufnehmen</translation></message>
<message><source>'%1' is defined twice</source>
    <translation>„%1“ ist zweimal definiert</translation></message>
<message><source>bit-fields in a packed struct are not supported</source>
    <translation>Bitfelder in einem gepackten struct werden nicht unterstützt</translation></message>
<message><source>the struct '%1' is larger than 4 GB</source>
    <translation>das struct „%1“ ist größer als 4 GB</translation></message>
<message><source>an array cannot have %1 items</source>
    <translation>ein Array kann nicht %1 Elemente haben</translation></message>
<message><source>'%1' needs a pointer, such as '%1 %2* %3'</source>
    <translation>„%1“ braucht einen Zeiger, etwa „%1 %2* %3“</translation></message>
<message><source>an '%1' parameter needs a name other than 'result': that is its key in the reply</source>
    <translation>ein „%1“-Parameter braucht einen anderen Namen als „result“: das ist sein Schlüssel in der Antwort</translation></message>
<message><source>say how long '%1' is, as in 'out char %1[256]', or drop 'out' and pass a buffer()</source>
    <translation>geben Sie die Länge von „%1“ an, wie in „out char %1[256]“, oder lassen Sie „out“ weg und übergeben Sie einen buffer()</translation></message>
<message><source>'%1' has no size, so it can only be used behind a pointer</source>
    <translation>„%1“ hat keine Größe und geht daher nur hinter einem Zeiger</translation></message>
<message><source>unknown type '%1'; did you mean '%2'? Otherwise define it in 'types'</source>
    <translation>unbekannter Typ „%1“; meinten Sie „%2“? Sonst definieren Sie ihn in „types“</translation></message>
<message><source>unknown type '%1'; define it in 'types', or use it behind a pointer</source>
    <translation>unbekannter Typ „%1“; definieren Sie ihn in „types“ oder verwenden Sie ihn hinter einem Zeiger</translation></message>
<message><source>'%1' needs a return type, as in 'void %1(...)'</source>
    <translation>„%1“ braucht einen Rückgabetyp, wie in „void %1(...)“</translation></message>
<message><source>expected the function's name, as in 'int add(int a, int b)'</source>
    <translation>erwartet wurde der Name der Funktion, wie in „int add(int a, int b)“</translation></message>
<message><source>a struct with an alignment of its own can only be passed behind a pointer</source>
    <translation>eine Struktur mit eigener Ausrichtung lässt sich nur hinter einem Zeiger übergeben</translation></message>
<message><source>unexpected '%1' after the prototype; give each function an item of its own</source>
    <translation>unerwartetes „%1“ nach dem Prototyp; geben Sie jeder Funktion einen eigenen Eintrag</translation></message>
<message><source>'#pragma pack' is not read; use __attribute__((packed))</source>
    <translation>„#pragma pack“ wird nicht gelesen; verwenden Sie __attribute__((packed))</translation></message>
<message><source>cannot keep the build in '%1': %2; XDG_CACHE_HOME names another folder</source>
    <translation>der Build lässt sich nicht in „%1“ ablegen: %2; XDG_CACHE_HOME nennt einen anderen Ordner</translation></message>
<message><source>'%1' does not compile</source>
    <translation>„%1“ lässt sich nicht übersetzen</translation></message>
<message><source>the sources do not link</source>
    <translation>die Quelltexte lassen sich nicht linken</translation></message>
<message><source>%1; install GCC or Clang, or name one in %2</source>
    <translation>%1; installieren Sie GCC oder Clang oder nennen Sie einen Compiler in %2</translation></message>
<message><source>expected a list of objects, each with 'directory', 'file', and 'command' or 'arguments'</source>
    <translation>erwartet wird eine Liste von Objekten, jedes mit „directory“, „file“ und „command“ oder „arguments“</translation></message>
<message><source>'%1' is no C or C++ source; its name must end in .c, .cc, .cpp or .cxx</source>
    <translation>„%1“ ist kein C- oder C++-Quelltext; der Name muss auf .c, .cc, .cpp oder .cxx enden</translation></message>
<message><source>there is no file '%1'</source>
    <translation>es gibt keine Datei „%1“</translation></message>
<message><source>the sources were not compiled within %1 minutes</source>
    <translation>die Quelltexte wurden nicht innerhalb von %1 Minuten übersetzt</translation></message>
<message><source>the build broke off: %1</source>
    <translation>der Build brach ab: %1</translation></message>
<message><source>cannot make the temporary folder '%1': %2</source>
    <translation>der temporäre Ordner „%1“ lässt sich nicht anlegen: %2</translation></message>
<message><source>a suite has tests and no steps, so it can only be run</source>
    <translation>eine Suite hat Tests und keine Schritte und lässt sich daher nur ausführen</translation></message>
<message><source>the driver '%1' is not available</source>
    <translation>der Treiber „%1“ ist nicht verfügbar</translation></message>
<message><source>there is no folder '%1'</source>
    <translation>es gibt keinen Ordner „%1“</translation></message>
<message><source>the target was killed by signal %1</source>
    <translation>das Testobjekt wurde durch Signal %1 beendet</translation></message>
<message><source>the target was killed by SIG%1 (%2)</source>
    <translation>das Testobjekt wurde durch SIG%1 beendet (%2)</translation></message>
<message><source>the target ended its process with status %1</source>
    <translation>das Testobjekt hat seinen Prozess mit Status %1 beendet</translation></message>
<message><source>give '%1' or '%2', not both</source>
    <translation>geben Sie „%1“ oder „%2“ an, nicht beides</translation></message>
<message><source>'%1' needs the setting '%2'</source>
    <translation>„%1“ braucht die Einstellung „%2“</translation></message>
<message><source>the plugin '%1' cannot be used: %2</source>
    <translation>das Plugin „%1“ lässt sich nicht verwenden: %2</translation></message>
<message><source>unknown driver '%1'; did you mean '%2'?</source>
    <translation>unbekannter Treiber „%1“; meinten Sie „%2“?</translation></message>
<message><source>unknown driver '%1'; use one of: %2</source>
    <translation>unbekannter Treiber „%1“; zur Wahl stehen: %2</translation></message>
<message><source>a target needs a 'driver', one of: %1</source>
    <translation>ein Testobjekt braucht einen „driver“, einen von: %1</translation></message>
<message><source>'%1' cannot be %2; did you mean '%3'?</source>
    <translation>„%1“ kann nicht %2 sein; meinten Sie „%3“?</translation></message>
<message><source>'%1' cannot be %2; use one of: %3</source>
    <translation>„%1“ kann nicht %2 sein; zur Wahl stehen: %3</translation></message>
<message><source>'%1' must be more than %2, not %3</source>
    <translation>„%1“ muss größer als %2 sein, nicht %3</translation></message>
<message><source>'%1' must be at least %2, not %3</source>
    <translation>„%1“ muss mindestens %2 sein, nicht %3</translation></message>
<message><source>'%1' must be less than %2, not %3</source>
    <translation>„%1“ muss kleiner als %2 sein, nicht %3</translation></message>
<message><source>'%1' must be at most %2, not %3</source>
    <translation>„%1“ darf höchstens %2 sein, nicht %3</translation></message>
<message><source>'%1' cannot be empty</source>
    <translation>„%1“ darf nicht leer sein</translation></message>
<message><source>'%1' needs a length of at least %2</source>
    <translation>„%1“ braucht eine Länge von mindestens %2</translation></message>
<message><source>'%1' needs a length of at most %2</source>
    <translation>„%1“ braucht eine Länge von höchstens %2</translation></message>
<message><source>unknown setting '%1'; did you mean '%2'?</source>
    <translation>unbekannte Einstellung „%1“; meinten Sie „%2“?</translation></message>
<message><source>unknown setting '%1'; '%2' takes: %3</source>
    <translation>unbekannte Einstellung „%1“; „%2“ nimmt: %3</translation></message>
<message><source>It last ran with lower caps, and may now reach more.</source>
    <translation>Er lief zuletzt mit niedrigeren Grenzen und kann jetzt mehr erreichen.</translation></message>
<message><source>A file that it uses has changed: %1.</source>
    <translation>Eine Datei, die er verwendet, hat sich geändert: %1.</translation></message>
<message><source>Files have come or gone in a folder that it lists: %1.</source>
    <translation>In einem Ordner, den er auflistet, sind Dateien hinzugekommen oder verschwunden: %1.</translation></message>
<message><source>%1 has been rebuilt, and may differ in what it uses.</source>
    <translation>%1 wurde neu gebaut und kann sich in dem unterscheiden, was er verwendet.</translation></message>
<message><source>the coverage leaves out %1: %2</source>
    <translation>die Abdeckung lässt %1 aus: %2</translation></message>
<message><source>cannot set up a worker: %1</source>
    <translation>ein Worker lässt sich nicht einrichten: %1</translation></message>
<message><source>the worker's record of its steps is damaged; the target may have overwritten its memory</source>
    <translation>die Schrittaufzeichnung des Workers ist beschädigt; vielleicht hat das Testobjekt seinen Speicher überschrieben</translation></message>
<message><source>the run has one job, since its target is exclusive</source>
    <translation>der Lauf hat einen Job, da sein Ziel exklusiv ist</translation></message>
<message><source>the run has one job, since the driver '%1' does not say that it can run twice at once</source>
    <translation>der Lauf hat einen Job, da der Treiber '%1' nicht angibt, dass er zweimal zugleich laufen kann</translation></message>
<message><source>the run has one job, since all would share one server; let Covey start it on ${port}</source>
    <translation>der Lauf hat einen Job, da alle denselben Server nutzen würden; lassen Sie Covey ihn auf ${port} starten</translation></message>
<message><source>the target may not be able to run twice at once; set 'exclusive' if so</source>
    <translation>das Ziel kann vielleicht nicht zweimal zugleich laufen; setzen Sie dann 'exclusive'</translation></message>
<message><source>the hooks for feedback may disturb the target; set 'feedback' to false if so</source>
    <translation>die Haken für die Rückmeldung stören vielleicht das Ziel; setzen Sie dann 'feedback' auf false</translation></message>
<message><source>a failure did not repeat: %1</source>
    <translation>ein Fehler wiederholte sich nicht: %1</translation></message>
<message><source>the run went on with one job and no hooks, after a failure that did not repeat: %1. It was: %2</source>
    <translation>der Lauf ging nach einem Fehler, der sich nicht wiederholte, mit einem Job und ohne Haken weiter: %1. Er war: %2</translation></message>
<message><source>no command could run: there is none, or those that are enabled are skipped</source>
    <translation>kein Befehl konnte laufen: es gibt keinen, oder die freigegebenen werden übersprungen</translation></message>
<message><source>no step ran, so nothing was checked; allow more steps or more time</source>
    <translation>kein Schritt lief, also wurde nichts geprüft; erlauben Sie mehr Schritte oder mehr Zeit</translation></message>
<message><source>the run went on with one job, since the target may not be able to run twice at once; set 'exclusive' if so. With %1, this happened: %2</source>
    <translation>der Lauf ging mit einem Job weiter, da das Ziel vielleicht nicht zweimal zugleich laufen kann; setzen Sie dann 'exclusive'. Mit %1 geschah dies: %2</translation></message>
<message><source>the call did not return within %1 s</source>
    <translation>der Aufruf kehrte nicht innerhalb von %1 s zurück</translation></message>
<message><source>[earlier output was dropped]</source>
    <translation>[frühere Ausgabe wurde verworfen]</translation></message>
<message><source>the target does not start: %1%2</source>
    <translation>das Testobjekt startet nicht: %1%2</translation></message>
<message><source>the worker died, perhaps for lack of memory: %1</source>
    <translation>der Worker ist ausgefallen, vielleicht aus Speichermangel: %1</translation></message>
<message><source>the target's value is larger than %1 MB, or has no end</source>
    <translation>der Wert des Testobjekts ist größer als %1 MB oder endlos</translation></message>
<message><source>the target's value is nested more than %1 levels deep, or holds itself</source>
    <translation>der Wert des Testobjekts ist mehr als %1 Ebenen tief verschachtelt oder enthält sich selbst</translation></message>
<message><source>%1 has no '%2'; did you mean '%3'?</source>
    <translation>%1 hat kein „%2“; meinten Sie „%3“?</translation></message>
<message><source>%1 has no '%2'</source>
    <translation>%1 hat kein „%2“</translation></message>
<message><source>%1 has no '%2'; it has: %3</source>
    <translation>%1 hat kein „%2“; vorhanden sind: %3</translation></message>
<message><source>the %1 driver has no %2()</source>
    <translation>der Treiber %1 hat kein %2()</translation></message>
<message><source>&lt;%1&gt; cannot be called</source>
    <translation>&lt;%1&gt; lässt sich nicht aufrufen</translation></message>
<message><source>&lt;%1&gt; has no method '%2'</source>
    <translation>&lt;%1&gt; hat keine Methode „%2“</translation></message>
<message><source>'%1' of &lt;%2&gt; cannot be set</source>
    <translation>„%1“ von &lt;%2&gt; lässt sich nicht setzen</translation></message>
<message><source>&lt;%1&gt; has no field '%2'</source>
    <translation>&lt;%1&gt; hat kein Feld „%2“</translation></message>
<message><source>the size of &lt;%1&gt; is not known</source>
    <translation>die Größe von &lt;%1&gt; ist unbekannt</translation></message>
<message><source>&lt;%1&gt; cannot be copied out as data</source>
    <translation>&lt;%1&gt; lässt sich nicht als Daten herauskopieren</translation></message>
<message><source>&lt;%1&gt; has no '%2'</source>
    <translation>&lt;%1&gt; hat kein „%2“</translation></message>
<message><source>&lt;%1&gt; has no items</source>
    <translation>&lt;%1&gt; hat keine Elemente</translation></message>
<message><source>it is not JSON, at byte %1: %2</source>
    <translation>es ist kein JSON, bei Byte %1: %2</translation></message>
<message><source>call it as %1</source>
    <translation>rufen Sie es so auf: %1</translation></message>
<message><source>no answer in time</source>
    <translation>keine rechtzeitige Antwort</translation></message>
<message><source>the header %1 cannot be sent: its name must be one word, and its value one line</source>
    <translation>der Header %1 lässt sich nicht senden: sein Name muss ein Wort sein und sein Wert eine Zeile</translation></message>
<message><source>requests go to 'base_url' only, and %1 is not a path under it</source>
    <translation>Anfragen gehen nur an „base_url“, und %1 ist kein Pfad darunter</translation></message>
<message><source>the server ended %1</source>
    <translation>der Server endete (%1)</translation></message>
<message><source>the server did not answer within %1 s</source>
    <translation>der Server antwortete nicht innerhalb von %1 s</translation></message>
<message><source>each reply was 401 or 403; give the agent credentials that the server accepts, in the variables that it reads with env()</source>
    <translation>jede Antwort war 401 oder 403; geben Sie dem Agenten Zugangsdaten, die der Server annimmt, in den Variablen, die er mit env() liest</translation></message>
<message><source>'base_url' must begin with http:// or https://, unlike '%1'</source>
    <translation>„base_url“ muss mit http:// oder https:// beginnen, anders als „%1“</translation></message>
<message><source>${port} needs a 'start' command; for a server that is running, write its port</source>
    <translation>${port} braucht einen „start“-Befehl; schreiben Sie für einen laufenden Server dessen Port</translation></message>
<message><source>something already listens at %1; stop it, or use ${port}</source>
    <translation>auf %1 lauscht schon etwas; beenden Sie es oder verwenden Sie ${port}</translation></message>
<message><source>'ready' must be a path under 'base_url'</source>
    <translation>„ready“ muss ein Pfad unter „base_url“ sein</translation></message>
<message><source>the server ended %1 before it was ready</source>
    <translation>der Server endete (%1), bevor er bereit war</translation></message>
<message><source>%1 is not ready: %2</source>
    <translation>%1 ist nicht bereit: %2</translation></message>
<message><source>status %1</source>
    <translation>Status %1</translation></message>
<message><source>%1 needs "fail_allocations": true in 'target'</source>
    <translation>%1 braucht "fail_allocations": true in „target“</translation></message>
<message><source>fail_allocation takes the number of an allocation, from 1, or 0 for none</source>
    <translation>fail_allocation nimmt die Nummer einer Allokation, ab 1, oder 0 für keine</translation></message>
<message><source>the binding of '%1' has no constructor or static function '%2'</source>
    <translation>die Anbindung von „%1“ hat keinen Konstruktor und keine statische Funktion „%2“</translation></message>
<message><source>&lt;%1&gt; has no '%2' for %3; bind one with .method("%2", ...)</source>
    <translation>&lt;%1&gt; hat kein „%2“ für %3; binden Sie eines mit .method("%2", ...)</translation></message>
<message><source>C++ cannot take %1</source>
    <translation>C++ kann %1 nicht annehmen</translation></message>
<message><source>argument %1 of %2: %3 does not fit '%4'</source>
    <translation>Argument %1 von %2: %3 passt nicht zu „%4“</translation></message>
<message numerus="yes"><source>%1 takes %n argument(s), not %2</source>
    <translation><numerusform>%1 nimmt %n Argument, nicht %2</numerusform><numerusform>%1 nimmt %n Argumente, nicht %2</numerusform></translation></message>
<message><source>a C function takes no kwargs()</source>
    <translation>eine C-Funktion nimmt keine kwargs()</translation></message>
<message numerus="yes"><source>%1 takes %n argument(s), not %2%3</source>
    <translation><numerusform>%1 nimmt %n Argument, nicht %2%3</numerusform><numerusform>%1 nimmt %n Argumente, nicht %2%3</numerusform></translation></message>
<message><source>argument %1 of %2%3: %4</source>
    <translation>Argument %1 von %2%3: %4</translation></message>
<message><source>%1 wrote past the end of the %2 bytes of &lt;%3&gt;</source>
    <translation>%1 schrieb über das Ende der %2 Bytes von &lt;%3&gt; hinaus</translation></message>
<message><source>%1 does not fit '%2'</source>
    <translation>%1 passt nicht zu „%2“</translation></message>
<message><source>buffer() takes bytes, a string, or a size from 0 to %1, not %2</source>
    <translation>buffer() nimmt Bytes, einen String oder eine Größe von 0 bis %1, nicht %2</translation></message>
<message><source>the target may write to '%1', so mark it const or inout, or pass a buffer() or a new()</source>
    <translation>das Testobjekt könnte in „%1“ schreiben; markieren Sie es als const oder inout oder übergeben Sie buffer() oder new()</translation></message>
<message><source>'%1' has no field %2</source>
    <translation>„%1“ hat kein Feld %2</translation></message>
<message numerus="yes"><source>%n block(s) of %1 bytes in all can no longer be freed; %2 allocated the first</source>
    <translation><numerusform>%n Block mit insgesamt %1 Bytes lässt sich nicht mehr freigeben; %2 hat den ersten alloziert</numerusform><numerusform>%n Blöcke mit insgesamt %1 Bytes lassen sich nicht mehr freigeben; %2 hat den ersten alloziert</numerusform></translation></message>
<message numerus="yes"><source>%n block(s) of %1 bytes in all outlasted the teardown; %2 allocated the first</source>
    <translation><numerusform>%n Block mit insgesamt %1 Bytes hat den Abbau überdauert; %2 hat den ersten alloziert</numerusform><numerusform>%n Blöcke mit insgesamt %1 Bytes haben den Abbau überdauert; %2 hat den ersten alloziert</numerusform></translation></message>
<message><source>the type '%1' has only new(), with a count, a list of items or a map of fields</source>
    <translation>der Typ „%1“ hat nur new(), mit einer Anzahl, einer Liste von Elementen oder einer Map von Feldern</translation></message>
<message><source>the size of '%1' is not known; define it in 'types'</source>
    <translation>die Größe von „%1“ ist unbekannt; definieren Sie es in „types“</translation></message>
<message><source>cannot make %1 items of '%2'</source>
    <translation>%1 Elemente von „%2“ lassen sich nicht anlegen</translation></message>
<message><source>cannot load the library: %1; for the one beside the agent, write './%2'</source>
    <translation>die Bibliothek lässt sich nicht laden: %1; für die neben dem Agenten schreiben Sie „./%2“</translation></message>
<message><source>'%1' has no '%2'; is it exported, and extern "C" if it is C++?</source>
    <translation>„%1“ hat kein „%2“; ist es exportiert und, falls C++, extern "C"?</translation></message>
<message><source>leaks cannot be looked for under ThreadSanitizer</source>
    <translation>unter ThreadSanitizer lässt sich nicht nach Lecks suchen</translation></message>
<message><source>'%1' has no known fields such as '%2'; define it in 'types'</source>
    <translation>„%1“ hat keine bekannten Felder wie „%2“; definieren Sie es in „types“</translation></message>
<message><source>the function pointer '%1' is null</source>
    <translation>der Funktionszeiger „%1“ ist null</translation></message>
<message><source>&lt;%1&gt; has no item %2</source>
    <translation>&lt;%1&gt; hat kein Element %2</translation></message>
<message><source>cannot load '%1': %2%3%4</source>
    <translation>„%1“ lässt sich nicht laden: %2%3%4</translation></message>
<message><source>Node takes no timestamps, durations or types; pass a number or a string</source>
    <translation>Node nimmt keine Zeitstempel, Dauern oder Typen; übergeben Sie eine Zahl oder einen String</translation></message>
<message><source>the promise can never settle: Node has nothing left to wait for</source>
    <translation>das Promise kann sich nie entscheiden: Node hat nichts mehr, worauf es warten könnte</translation></message>
<message><source>cannot make the pipes to the program: %1</source>
    <translation>die Pipes zum Programm lassen sich nicht anlegen: %1</translation></message>
<message><source>'%1' did not answer within %2 s; it must read the file that COVEY_REQUESTS names, and flush each reply to COVEY_REPLIES</source>
    <translation>„%1“ antwortete nicht innerhalb von %2 s; es muss die Datei lesen, die COVEY_REQUESTS nennt, und jede Antwort sofort nach COVEY_REPLIES schreiben</translation></message>
<message><source>the program did not start: %1</source>
    <translation>das Programm ist nicht gestartet: %1</translation></message>
<message><source>'%1' ended %2</source>
    <translation>„%1“ endete (%2)</translation></message>
<message><source>'%1' did not answer within %2 s</source>
    <translation>„%1“ antwortete nicht innerhalb von %2 s</translation></message>
<message><source>'%1' is no longer running</source>
    <translation>„%1“ läuft nicht mehr</translation></message>
<message><source>the program's reply cannot be used, since %1: %2</source>
    <translation>die Antwort des Programms ist unbrauchbar (%1): %2</translation></message>
<message><source>it is not an object with the "id" %1</source>
    <translation>sie ist kein Objekt mit der "id" %1</translation></message>
<message><source>a $handle, $bytes, $double or $map in it is malformed</source>
    <translation>ein $handle, $bytes, $double oder $map darin ist fehlerhaft</translation></message>
<message><source>Python takes no timestamps, durations or types; pass a number or a string</source>
    <translation>Python nimmt keine Zeitstempel, Dauern oder Typen; übergeben Sie eine Zahl oder einen String</translation></message>
<message><source>cannot import '%1': %2: %3%4</source>
    <translation>„%1“ lässt sich nicht importieren: %2: %3%4</translation></message>
<message><source>'%1' on &lt;%2&gt; gives neither true nor false; compare its data() instead</source>
    <translation>„%1“ auf &lt;%2&gt; ergibt weder true noch false; vergleichen Sie stattdessen sein data()</translation></message>
<message><source>cannot make a folder for the episode: %1</source>
    <translation>für die Episode lässt sich kein Ordner anlegen: %1</translation></message>
<message><source>sut.run takes a list such as ['sh', '-c', 'ls | wc'], not %1</source>
    <translation>sut.run nimmt eine Liste wie ['sh', '-c', 'ls | wc'], nicht %1</translation></message>
<message><source>a program's argument is a number or text without a zero byte, not %1</source>
    <translation>das Argument eines Programms ist eine Zahl oder Text ohne Nullbyte, nicht %1</translation></message>
<message><source>'env' must be a map, not %1</source>
    <translation>„env“ muss eine Map sein, nicht %1</translation></message>
<message><source>'%1' did not end within %2 s</source>
    <translation>„%1“ endete nicht innerhalb von %2 s</translation></message>
<message><source>sut.%1 cannot take %2; it takes text</source>
    <translation>sut.%1 kann %2 nicht annehmen; es nimmt Text</translation></message>
<message><source>sut.write stays inside the episode's folder, and '%1' is outside</source>
    <translation>sut.write bleibt im Ordner der Episode, und „%1“ liegt außerhalb</translation></message>
<message><source>“%1” should end in .png, .svg or .csv</source>
    <translation>„%1“ sollte auf .png, .svg oder .csv enden</translation></message>
<message><source>The picture is too large for a .png; choose .svg</source>
    <translation>Das Bild ist zu groß für ein .png; wählen Sie .svg</translation></message>
<message><source>this agent is in format %1, and this Covey knows only format %2; a newer Covey can edit it</source>
    <translation>dieser Agent hat das Format %1, dieses Covey kennt nur Format %2; ein neueres Covey kann ihn bearbeiten</translation></message>
<message><source>it was changed outside; choose which version to keep</source>
    <translation>sie wurde außerhalb geändert; wählen Sie, welche Fassung bleibt</translation></message>
<message><source>an agent needs a name that has no / and does not start with a point</source>
    <translation>ein Agent braucht einen Namen ohne /, der nicht mit einem Punkt beginnt</translation></message>
<message><source>there is already an agent '%1' in this folder</source>
    <translation>in diesem Ordner gibt es schon einen Agenten „%1“</translation></message>
<message><source>cannot rename it: %1</source>
    <translation>Umbenennen nicht möglich: %1</translation></message>
<message><source>cannot delete it: %1</source>
    <translation>Löschen nicht möglich: %1</translation></message>
<message><source>Broken law: %1</source>
    <translation>Verletztes Gesetz: %1</translation></message>
<message><source>Also shows in %1.</source>
    <translation>Zeigt sich auch in %1.</translation></message>
<message><source>The run option “%1” takes a number above 0, and “%2” is not one</source>
    <translation>Die Laufoption „%1“ nimmt eine Zahl über 0, und „%2“ ist keine</translation></message>
<message><source>A seed is a whole number from 0, and “%1” is not one</source>
    <translation>Ein Seed ist eine ganze Zahl ab 0, und „%1“ ist keine</translation></message>
<message><source>%1 must be from %2 to %3</source>
    <translation>%1 muss zwischen %2 und %3 liegen</translation></message>
<message><source>close the bracket, as in has_key(k)</source>
    <translation>schließen Sie die Klammer, wie in has_key(k)</translation></message>
<message><source>write a number, such as 2 or 0.5</source>
    <translation>schreiben Sie eine Zahl, etwa 2 oder 0,5</translation></message>
<message><source>write a value, such as 8, 'text', true, null, [1, 2] or {'key': 1}</source>
    <translation>schreiben Sie einen Wert, etwa 8, 'text', true, null, [1, 2] oder {'key': 1}</translation></message>
<message><source>Graphviz could not lay this graph out</source>
    <translation>Graphviz konnte diesen Graphen nicht anordnen</translation></message>
<message><source>The example needs a C compiler, and could not be built: %1</source>
    <translation>Das Beispiel braucht einen C-Compiler und ließ sich nicht bauen: %1</translation></message>
<message><source>none of its steps was kept</source>
    <translation>keiner seiner Schritte wurde aufbewahrt</translation></message>
<message><source>'%1' is never a number before this command</source>
    <translation>„%1“ ist vor diesem Befehl nie eine Zahl</translation></message>
</context>
<context><name>Window</name>
<message><source>OK</source>
    <translation>OK</translation></message>
<message><source>&amp;OK</source>
    <translation>&amp;OK</translation></message>
<message><source>Save</source>
    <translation>Speichern</translation></message>
<message><source>&amp;Cancel</source>
    <translation>&amp;Abbrechen</translation></message>
<message><source>Close</source>
    <translation>Schließen</translation></message>
<message><source>&amp;Close</source>
    <translation>&amp;Schließen</translation></message>
<message><source>Discard</source>
    <translation>Verwerfen</translation></message>
<message><source>Close without Saving</source>
    <translation>Schließen ohne Speichern</translation></message>
<message><source>&amp;Yes</source>
    <translation>&amp;Ja</translation></message>
<message><source>&amp;No</source>
    <translation>&amp;Nein</translation></message>
<message><source>Cu&amp;t</source>
    <translation>&amp;Ausschneiden</translation></message>
<message><source>&amp;Copy</source>
    <translation>&amp;Kopieren</translation></message>
<message><source>&amp;Paste</source>
    <translation>Einf&amp;ügen</translation></message>
<message><source>Select All</source>
    <translation>Alles auswählen</translation></message>
<message><source>&amp;Open</source>
    <translation>Ö&amp;ffnen</translation></message>
<message><source>&amp;Choose</source>
    <translation>&amp;Auswählen</translation></message>
<message><source>Look in:</source>
    <translation>Suchen in:</translation></message>
<message><source>File &amp;name:</source>
    <translation>Datei&amp;name:</translation></message>
<message><source>Files of type:</source>
    <translation>Dateien des Typs:</translation></message>
<message><source>Directory:</source>
    <translation>Ordner:</translation></message>
<message><source>Directories</source>
    <translation>Ordner</translation></message>
<message><source>Type</source>
    <translation>Typ</translation></message>
<message><source>Date Modified</source>
    <translation>Änderungsdatum</translation></message>
<message><source>Computer</source>
    <translation>Computer</translation></message>
<message><source>Back</source>
    <translation>Zurück</translation></message>
<message><source>Forward</source>
    <translation>Vorwärts</translation></message>
<message><source>Parent Directory</source>
    <translation>Übergeordneter Ordner</translation></message>
<message><source>Create New Folder</source>
    <translation>Neuen Ordner anlegen</translation></message>
<message><source>List View</source>
    <translation>Liste</translation></message>
<message><source>Detail View</source>
    <translation>Details</translation></message>
<message><source>&amp;New Folder</source>
    <translation>&amp;Neuer Ordner</translation></message>
<message><source>Show &amp;hidden files</source>
    <translation>&amp;Versteckte Dateien zeigen</translation></message>
<message><source>&amp;Rename</source>
    <translation>&amp;Umbenennen</translation></message>
<message><source>&amp;Delete</source>
    <translation>&amp;Löschen</translation></message>
<message><source>%1 already exists.
Do you want to replace it?</source>
    <translation>%1 gibt es schon.
Ersetzen?</translation></message>
<message><source>Design test agents, and watch them explore real software.</source>
    <translation>Testagenten entwerfen und ihnen beim Erkunden echter Software zusehen.</translation></message>
<message><source>A folder, an agent or a trace to open</source>
    <translation>Ein Ordner, Agent oder Trace zum Öffnen</translation></message>
<message><source>Welcome</source>
    <translation>Start</translation></message>
<message><source>Design</source>
    <translation>Entwurf</translation></message>
<message><source>Explore</source>
    <translation>Erkunden</translation></message>
<message><source>Replay</source>
    <translation>Replay</translation></message>
<message><source>Team</source>
    <translation>Team</translation></message>
<message><source>History</source>
    <translation>Verlauf</translation></message>
<message><source>Timing</source>
    <translation>Zeiten</translation></message>
<message><source>Verify</source>
    <translation>Verifizieren</translation></message>
<message><source>Plan</source>
    <translation>Plan</translation></message>
<message><source>Data</source>
    <translation>Daten</translation></message>
<message><source>Canvas</source>
    <translation>Zeichenfläche</translation></message>
<message><source>Arrange</source><comment>lay out</comment>
    <translation>Anordnen</translation></message>
<message><source>Add Mode</source>
    <translation>Modus hinzufügen</translation></message>
<message><source>Add Command</source>
    <translation>Befehl hinzufügen</translation></message>
<message><source>Delete</source>
    <translation>Löschen</translation></message>
<message><source>Make the Start</source>
    <translation>Zum Start machen</translation></message>
<message><source>Move</source>
    <translation>Verschieben</translation></message>
<message><source>Double-click to add a mode</source>
    <translation>Doppelklicken, um einen Modus anzulegen</translation></message>
<message><source>Then drag from one mode to another to make a command.
Modes are optional: conditions alone can say what may run.</source>
    <translation>Ziehen Sie dann von einem Modus zum anderen, um einen Befehl anzulegen.
Modi sind freiwillig: Auch Bedingungen allein können sagen, was laufen darf.</translation></message>
<message><source>from</source>
    <translation>von</translation></message>
<message><source>command</source>
    <translation>Befehl</translation></message>
<message><source>to</source>
    <translation>nach</translation></message>
<message><source>Completions</source>
    <translation>Vorschläge</translation></message>
<message><source>Signature</source>
    <translation>Signatur</translation></message>
<message><source>New name</source>
    <translation>Neuer Name</translation></message>
<message><source>Rename Variable</source>
    <translation>Variable umbenennen</translation></message>
<message><source>JSON text</source>
    <translation>JSON-Text</translation></message>
<message><source>Typing</source>
    <translation>Eingabe</translation></message>
<message><source>The agent's file</source>
    <translation>Die Datei des Agenten</translation></message>
<message><source>The same document as the forms</source>
    <translation>Dasselbe Dokument wie die Formulare</translation></message>
<message><source>Find in the text</source>
    <translation>Im Text suchen</translation></message>
<message><source>Find</source>
    <translation>Suchen</translation></message>
<message><source>Previous match</source>
    <translation>Voriger Treffer</translation></message>
<message><source>Next match</source>
    <translation>Nächster Treffer</translation></message>
<message><source>The Agent Language</source>
    <translation>Die Agentensprache</translation></message>
<message><source>Contents</source>
    <translation>Inhalt</translation></message>
<message><source>Language reference</source>
    <translation>Sprachreferenz</translation></message>
<message><source>Call</source>
    <translation>Aufruf</translation></message>
<message><source>Gives</source>
    <translation>Liefert</translation></message>
<message><source>No built-in matches</source>
    <translation>Keine eingebaute Funktion passt</translation></message>
<message><source>Built-ins</source>
    <translation>Eingebaute Funktionen</translation></message>
<message><source>Search the built-ins</source>
    <translation>Funktionen durchsuchen</translation></message>
<message><source>Enlarge %1</source>
    <translation>%1 vergrößern</translation></message>
<message><source>Picture (*.png)</source>
    <translation>Bild (*.png)</translation></message>
<message><source>Drawing (*.svg)</source>
    <translation>Zeichnung (*.svg)</translation></message>
<message><source>Table (*.csv)</source>
    <translation>Tabelle (*.csv)</translation></message>
<message><source>Export</source>
    <translation>Exportieren</translation></message>
<message><source>Dismiss</source>
    <translation>Schließen</translation></message>
<message><source>Running</source>
    <translation>Läuft</translation></message>
<message><source>Interrupted</source>
    <translation>Unterbrochen</translation></message>
<message><source>Passed</source>
    <translation>Bestanden</translation></message>
<message><source>Bounded</source>
    <translation>Begrenzt</translation></message>
<message><source>Inconclusive</source>
    <translation>Ohne Aussage</translation></message>
<message><source>Stopped</source>
    <translation>Gestoppt</translation></message>
<message><source>Failed</source>
    <translation>Fehlschlag</translation></message>
<message><source>Out of order</source>
    <translation>Gestört</translation></message>
<message numerus="yes"><source>%Ln run(s)</source>
    <translation><numerusform>%Ln Lauf</numerusform><numerusform>%Ln Läufe</numerusform></translation></message>
<message><source>Today %1</source>
    <translation>Heute %1</translation></message>
<message><source>d MMM HH:mm</source><comment>date format</comment>
    <translation>d. MMM HH:mm</translation></message>
<message><source>d MMM yyyy</source><comment>date format</comment>
    <translation>d. MMM yyyy</translation></message>
<message><source>the reset or the teardown</source>
    <translation>Reset oder Abbau</translation></message>
<message><source>An assertion failed in %1</source>
    <translation>Eine Zusicherung schlug in %1 fehl</translation></message>
<message><source>An invariant broke after %1</source>
    <translation>Eine Invariante wurde nach %1 verletzt</translation></message>
<message><source>A commitment was not kept after %1</source>
    <translation>Eine Zusage wurde nach %1 nicht gehalten</translation></message>
<message><source>The target threw in %1</source>
    <translation>Das Testobjekt warf in %1 eine Ausnahme</translation></message>
<message><source>The target crashed in %1</source>
    <translation>Das Testobjekt stürzte in %1 ab</translation></message>
<message><source>The target hung in %1</source>
    <translation>Das Testobjekt hing in %1</translation></message>
<message><source>%1 is slower than expected</source>
    <translation>%1 ist langsamer als erwartet</translation></message>
<message><source>An assertion on the whole run failed</source>
    <translation>Eine Zusicherung über den ganzen Lauf schlug fehl</translation></message>
<message><source>The targets differ in %1</source>
    <translation>Die Testobjekte unterscheiden sich in %1</translation></message>
<message><source>The target leaked memory</source>
    <translation>Das Testobjekt hat Speicher verloren</translation></message>
<message><source>The run failed in %1</source>
    <translation>Der Lauf schlug in %1 fehl</translation></message>
<message><source>Did not save %1: %2</source>
    <translation>%1 wurde nicht gespeichert: %2</translation></message>
<message><source>Saved %1, but %2</source>
    <translation>%1 wurde gespeichert, aber: %2</translation></message>
<message><source>Saved %1. It was run once, and fails where the trace does.</source>
    <translation>%1 wurde gespeichert. Der Test lief einmal und schlägt dort fehl, wo es der Trace tut.</translation></message>
<message><source>Saved %1. It was run once, and passes, as the trace does today.</source>
    <translation>%1 wurde gespeichert. Der Test lief einmal und besteht, wie heute auch der Trace.</translation></message>
<message><source>Export as a Test</source>
    <translation>Als Test exportieren</translation></message>
<message><source>Running %1 once before it is saved…</source>
    <translation>%1 läuft vor dem Speichern einmal…</translation></message>
<message><source>%1 ns</source>
    <translation>%1 ns</translation></message>
<message><source>%1 µs</source>
    <translation>%1 µs</translation></message>
<message><source>%1 ms</source>
    <translation>%1 ms</translation></message>
<message><source>%1 s</source>
    <translation>%1 s</translation></message>
<message><source>%1 min %2 s</source>
    <translation>%1 min %2 s</translation></message>
<message numerus="yes"><source>%Ln step(s)</source>
    <translation><numerusform>%Ln Schritt</numerusform><numerusform>%Ln Schritte</numerusform></translation></message>
<message><source>%1 steps</source>
    <translation>%1 Schritte</translation></message>
<message><source>There is no file or folder “%1”.</source>
    <translation>Es gibt keine Datei und keinen Ordner „%1“.</translation></message>
<message><source>This is your own copy of the example, in “%1”.</source>
    <translation>Das ist Ihre eigene Kopie des Beispiels, in „%1“.</translation></message>
<message><source>without %1</source>
    <translation>ohne %1</translation></message>
<message><source>Coverage</source>
    <translation>Abdeckung</translation></message>
<message><source>Specifications</source>
    <translation>Spezifikationen</translation></message>
<message><source>Classes</source>
    <translation>Klassen</translation></message>
<message><source>References</source>
    <translation>Referenzen</translation></message>
<message><source>Alternatives</source>
    <translation>Alternativen</translation></message>
<message><source>Enum values</source>
    <translation>Enum-Werte</translation></message>
<message><source>Optional parts</source>
    <translation>Optionale Teile</translation></message>
<message><source>Boundaries</source>
    <translation>Grenzwerte</translation></message>
<message><source>%1 of %2</source>
    <translation>%1 von %2</translation></message>
<message><source>not met</source>
    <translation>nicht erfüllt</translation></message>
<message><source>cannot occur</source>
    <translation>kommt nie vor</translation></message>
<message><source>Text</source>
    <translation>Text</translation></message>
<message><source>Instances</source>
    <translation>Instanzen</translation></message>
<message><source>Open Metamodel…</source>
    <translation>Metamodell öffnen…</translation></message>
<message><source>Generate</source>
    <translation>Erzeugen</translation></message>
<message><source>Stop</source>
    <translation>Stopp</translation></message>
<message><source>Export Instances…</source>
    <translation>Instanzen exportieren…</translation></message>
<message><source>Copy the Instance</source>
    <translation>Instanz kopieren</translation></message>
<message><source>Copied.</source>
    <translation>Kopiert.</translation></message>
<message><source>Copy as Command</source>
    <translation>Als Befehl kopieren</translation></message>
<message><source>Export Diagram…</source>
    <translation>Diagramm exportieren…</translation></message>
<message><source>Export Graph…</source>
    <translation>Graph exportieren…</translation></message>
<message><source>Metamodel</source>
    <translation>Metamodell</translation></message>
<message><source>Choose a metamodel</source>
    <translation>Metamodell wählen</translation></message>
<message><source>Give a metamodel; get data that covers it</source>
    <translation>Geben Sie ein Metamodell; Sie erhalten Daten, die es abdecken</translation></message>
<message><source>Open or drop a JSON Schema or an Ecore file. No generator has to be written.</source>
    <translation>Öffnen Sie ein JSON Schema oder eine Ecore-Datei oder ziehen Sie sie hierher. Einen Generator müssen Sie nicht schreiben.</translation></message>
<message><source>Open…</source>
    <translation>Öffnen…</translation></message>
<message><source>Try an example</source>
    <translation>Beispiel probieren</translation></message>
<message><source>Zoom in</source>
    <translation>Vergrößern</translation></message>
<message><source>Show all</source>
    <translation>Alles zeigen</translation></message>
<message><source>Near miss</source>
    <translation>Knapp daneben</translation></message>
<message><source>Breaks %1</source>
    <translation>Verletzt %1</translation></message>
<message><source>%1 not shown</source>
    <translation>%1 nicht gezeigt</translation></message>
<message><source>Instance %1</source>
    <translation>Instanz %1</translation></message>
<message><source>Some instance meets each specification, and every instance meets the rules. Both are CEL, and the instance is “self”.</source>
    <translation>Jede Spezifikation wird von einer Instanz erfüllt, und jede Instanz erfüllt die Regeln. Beides ist CEL, und die Instanz heißt „self“.</translation></message>
<message><source>Stopped early; this is what was ready.</source>
    <translation>Vorzeitig gestoppt; das war fertig.</translation></message>
<message><source>// The rest is in the saved file.</source>
    <translation>// Der Rest steht in der gespeicherten Datei.</translation></message>
<message><source>View</source>
    <translation>Sicht</translation></message>
<message><source>Graph</source>
    <translation>Graph</translation></message>
<message><source>JSON Schemas and Ecore files (*.json *.ecore)</source>
    <translation>JSON Schemas und Ecore-Dateien (*.json *.ecore)</translation></message>
<message><source>Saved %1.</source>
    <translation>%1 gespeichert.</translation></message>
<message numerus="yes"><source>Wrote %Ln file(s) to %1.</source>
    <translation><numerusform>%Ln Datei nach %1 geschrieben.</numerusform><numerusform>%Ln Dateien nach %1 geschrieben.</numerusform></translation></message>
<message><source>and %1 more</source>
    <translation>und %1 weitere</translation></message>
<message><source>Laying out…</source>
    <translation>Wird angeordnet…</translation></message>
<message><source>From</source>
    <translation>Von</translation></message>
<message><source>Name</source>
    <translation>Name</translation></message>
<message><source>To</source>
    <translation>Nach</translation></message>
<message numerus="yes"><source>%Ln object(s)</source>
    <translation><numerusform>%Ln Objekt</numerusform><numerusform>%Ln Objekte</numerusform></translation></message>
<message numerus="yes"><source>%Ln value(s)</source>
    <translation><numerusform>%Ln Wert</numerusform><numerusform>%Ln Werte</numerusform></translation></message>
<message><source>Search</source><comment>noun</comment>
    <translation>Suche</translation></message>
<message><source>Fewest</source>
    <translation>Minimal</translation></message>
<message><source>Size</source>
    <translation>Größe</translation></message>
<message><source>Usual</source>
    <translation>Üblich</translation></message>
<message><source>Method</source>
    <translation>Methode</translation></message>
<message><source>Hill climbing</source>
    <translation>Bergsteigen</translation></message>
<message><source>Simulated annealing</source>
    <translation>Simulierte Abkühlung</translation></message>
<message><source>Tabu search</source>
    <translation>Tabusuche</translation></message>
<message><source>Genetic algorithm</source>
    <translation>Genetischer Algorithmus</translation></message>
<message><source>Evolution strategy</source>
    <translation>Evolutionsstrategie</translation></message>
<message><source>Particle swarm</source>
    <translation>Partikelschwarm</translation></message>
<message><source>Random search</source>
    <translation>Zufallssuche</translation></message>
<message><source>Also make instances that break exactly one rule each.</source>
    <translation>Auch Instanzen erzeugen, die je genau eine Regel verletzen.</translation></message>
<message><source>Progress</source>
    <translation>Fortschritt</translation></message>
<message><source>Evaluations</source>
    <translation>Auswertungen</translation></message>
<message><source>Specifications met</source>
    <translation>Erfüllte Spezifikationen</translation></message>
<message><source>Distance</source>
    <translation>Abstand</translation></message>
<message><source>Searching: %1 of %2</source>
    <translation>Sucht: %1 von %2</translation></message>
<message><source>Covering: %1 of %2</source>
    <translation>Deckt ab: %1 von %2</translation></message>
<message><source>Generating: %1 of %2</source>
    <translation>Erzeugt: %1 von %2</translation></message>
<message><source>Breaking rules: %1 of %2</source>
    <translation>Verletzt Regeln: %1 von %2</translation></message>
<message><source>seed %1</source>
    <translation>Seed %1</translation></message>
<message><source>Covered</source>
    <translation>Abgedeckt</translation></message>
<message><source>Near misses</source>
    <translation>Knapp daneben</translation></message>
<message><source>Export Chart…</source>
    <translation>Diagramm exportieren…</translation></message>
<message><source>Parts of the agent</source>
    <translation>Teile des Agenten</translation></message>
<message><source>Starts it, and runs the reset and the teardown.</source>
    <translation>Startet es und führt Reset und Abbau aus.</translation></message>
<message><source>Selection</source>
    <translation>Auswahl</translation></message>
<message><source>Browse…</source>
    <translation>Durchsuchen…</translation></message>
<message><source>New Agent</source>
    <translation>Neuer Agent</translation></message>
<message><source>Add Commands from the Target</source>
    <translation>Befehle aus dem Testobjekt hinzufügen</translation></message>
<message><source>Start from</source>
    <translation>Ausgehen von</translation></message>
<message><source>Blank agent</source>
    <translation>Leerer Agent</translation></message>
<message><source>What was not translated</source>
    <translation>Was nicht übersetzt wurde</translation></message>
<message><source>All</source>
    <translation>Alle</translation></message>
<message><source>None</source>
    <translation>Keine</translation></message>
<message><source>Filter what was found</source>
    <translation>Gefundenes filtern</translation></message>
<message><source>Filter</source>
    <translation>Filtern</translation></message>
<message><source>Commands</source>
    <translation>Befehle</translation></message>
<message><source>The law's line</source>
    <translation>Die Zeile des Gesetzes</translation></message>
<message><source>Laws</source>
    <translation>Gesetze</translation></message>
<message><source>Folder</source>
    <translation>Ordner</translation></message>
<message><source>Cancel</source>
    <translation>Abbrechen</translation></message>
<message><source>Save as</source>
    <translation>Speichern als</translation></message>
<message><source>in</source>
    <translation>in</translation></message>
<message><source>%1. Put ; between several</source>
    <translation>%1. Mehrere mit ; trennen</translation></message>
<message><source>For any target, or for a model with none.</source>
    <translation>Für jedes Testobjekt oder für ein Modell ohne eines.</translation></message>
<message><source>Fill in the fields above and press Discover. Nothing is loaded until you do.</source>
    <translation>Füllen Sie die Felder oben aus und drücken Sie Ermitteln. Vorher wird nichts geladen.</translation></message>
<message><source>Give it a name below. You then choose its target, and add its commands in forms or on the canvas.</source>
    <translation>Geben Sie ihm unten einen Namen. Dann wählen Sie sein Testobjekt und legen Befehle in Formularen oder auf der Zeichenfläche an.</translation></message>
<message><source>Looking…</source>
    <translation>Suche läuft…</translation></message>
<message><source>That did not work</source>
    <translation>Das hat nicht geklappt</translation></message>
<message numerus="yes"><source>%Ln mode(s)</source>
    <translation><numerusform>%Ln Modus</numerusform><numerusform>%Ln Modi</numerusform></translation></message>
<message numerus="yes"><source>%Ln command(s)</source>
    <translation><numerusform>%Ln Befehl</numerusform><numerusform>%Ln Befehle</numerusform></translation></message>
<message><source>Tests of %1</source>
    <translation>Tests von %1</translation></message>
<message><source>The agent lists them each time that it runs.</source>
    <translation>Der Agent listet sie bei jedem Lauf auf.</translation></message>
<message><source>Nothing to call</source>
    <translation>Nichts aufzurufen</translation></message>
<message><source>All of the model was translated.</source>
    <translation>Das ganze Modell wurde übersetzt.</translation></message>
<message><source>It has no public function.</source>
    <translation>Es hat keine öffentliche Funktion.</translation></message>
<message><source>%1 of %2 ticked</source>
    <translation>%1 von %2 gewählt</translation></message>
<message><source>Discover</source>
    <translation>Ermitteln</translation></message>
<message><source>Probe</source>
    <translation>Sondieren</translation></message>
<message><source>Calls what is ticked, to learn its laws.</source>
    <translation>Ruft das Angekreuzte auf, um seine Gesetze zu lernen.</translation></message>
<message><source>Add</source>
    <translation>Hinzufügen</translation></message>
<message><source>Create</source>
    <translation>Anlegen</translation></message>
<message><source>Add Commands</source>
    <translation>Befehle hinzufügen</translation></message>
<message><source>Probing</source>
    <translation>Sondierung</translation></message>
<message><source>Name of the new agent</source>
    <translation>Name des neuen Agenten</translation></message>
<message><source>can never run</source>
    <translation>kann nie laufen</translation></message>
<message><source>weight %1</source>
    <translation>Gewicht %1</translation></message>
<message><source>timed</source>
    <translation>gemessen</translation></message>
<message><source>Condition</source>
    <translation>Bedingung</translation></message>
<message><source>Arrange</source>
    <translation>Arrange</translation></message>
<message><source>Act</source>
    <translation>Act</translation></message>
<message><source>Assert</source>
    <translation>Assert</translation></message>
<message><source>Adapt</source>
    <translation>Adapt</translation></message>
<message><source>and %1 more lines</source>
    <translation>und %1 weitere Zeilen</translation></message>
<message><source>Command cards</source>
    <translation>Befehlskarten</translation></message>
<message><source>No command holds these words.</source>
    <translation>Kein Befehl enthält diese Wörter.</translation></message>
<message><source>Move Command</source>
    <translation>Befehl verschieben</translation></message>
<message><source>Open command</source>
    <translation>Befehl öffnen</translation></message>
<message><source>More for this command</source>
    <translation>Mehr zu diesem Befehl</translation></message>
<message><source>Purpose</source>
    <translation>Zweck</translation></message>
<message><source>Target</source>
    <translation>Testobjekt</translation></message>
<message><source>State</source>
    <translation>Zustand</translation></message>
<message><source>Checks</source>
    <translation>Prüfungen</translation></message>
<message><source>Willingness</source>
    <translation>Bereitschaft</translation></message>
<message><source>JSON</source>
    <translation>JSON</translation></message>
<message><source>&amp;Save</source>
    <translation>&amp;Speichern</translation></message>
<message><source>Save A&amp;ll</source>
    <translation>&amp;Alle speichern</translation></message>
<message><source>Re&amp;vert to Saved</source>
    <translation>Auf Gespeichertes &amp;zurücksetzen</translation></message>
<message><source>&amp;Undo</source>
    <translation>&amp;Rückgängig</translation></message>
<message><source>Undo</source>
    <translation>Rückgängig</translation></message>
<message><source>&amp;Redo</source>
    <translation>&amp;Wiederherstellen</translation></message>
<message><source>Redo</source>
    <translation>Wiederherstellen</translation></message>
<message><source>&amp;Find</source>
    <translation>&amp;Suchen</translation></message>
<message><source>Next &amp;Problem</source>
    <translation>Nächstes &amp;Problem</translation></message>
<message><source>Try the Tar&amp;get</source>
    <translation>&amp;Testobjekt probieren</translation></message>
<message><source>Try the target</source>
    <translation>Testobjekt probieren</translation></message>
<message><source>The Agent &amp;Language</source>
    <translation>Die Agenten&amp;sprache</translation></message>
<message><source>Add &amp;Command</source>
    <translation>&amp;Befehl hinzufügen</translation></message>
<message><source>Add command</source>
    <translation>Befehl hinzufügen</translation></message>
<message><source>Add Commands from the &amp;Target…</source>
    <translation>Befehle aus dem &amp;Testobjekt hinzufügen…</translation></message>
<message><source>From the target…</source>
    <translation>Aus dem Testobjekt…</translation></message>
<message><source>Try the &amp;Command</source>
    <translation>&amp;Befehl probieren</translation></message>
<message><source>Try</source>
    <translation>Probieren</translation></message>
<message><source>&amp;Duplicate Command</source>
    <translation>Befehl &amp;duplizieren</translation></message>
<message><source>Move Command Up</source>
    <translation>Befehl nach oben</translation></message>
<message><source>Move Command Down</source>
    <translation>Befehl nach unten</translation></message>
<message><source>D&amp;elete</source>
    <translation>&amp;Löschen</translation></message>
<message><source>Add &amp;Mode</source>
    <translation>&amp;Modus hinzufügen</translation></message>
<message><source>Add mode</source>
    <translation>Modus hinzufügen</translation></message>
<message><source>Co&amp;nnect Selected Modes</source>
    <translation>Gewählte Modi &amp;verbinden</translation></message>
<message><source>Connect</source>
    <translation>Verbinden</translation></message>
<message><source>Make Mode the &amp;Start</source>
    <translation>Modus &amp;zum Start machen</translation></message>
<message><source>Make it the start</source>
    <translation>Zum Start machen</translation></message>
<message><source>&amp;Arrange Modes</source>
    <translation>Modi &amp;anordnen</translation></message>
<message><source>&amp;Fit the Canvas</source>
    <translation>Zeichenfläche &amp;einpassen</translation></message>
<message><source>Zoom &amp;In</source>
    <translation>Ver&amp;größern</translation></message>
<message><source>Zoom &amp;Out</source>
    <translation>Ver&amp;kleinern</translation></message>
<message><source>E&amp;xport the Canvas…</source>
    <translation>Zeichenfläche e&amp;xportieren…</translation></message>
<message><source>No agent yet</source>
    <translation>Noch kein Agent</translation></message>
<message><source>Point Covey at your code and it drafts an agent that runs at once; or start from a blank one.</source>
    <translation>Zeigen Sie Covey Ihren Code, und es entwirft einen Agenten, der sofort läuft; oder beginnen Sie mit einem leeren.</translation></message>
<message><source>New agent…</source>
    <translation>Neuer Agent…</translation></message>
<message><source>Not saved</source>
    <translation>Nicht gespeichert</translation></message>
<message><source>Saved</source>
    <translation>Gespeichert</translation></message>
<message><source>&amp;Undo %1</source>
    <translation>&amp;Rückgängig: %1</translation></message>
<message><source>&amp;Redo %1</source>
    <translation>&amp;Wiederherstellen: %1</translation></message>
<message><source>%1. The file is left as it is.</source>
    <translation>%1. Die Datei bleibt unverändert.</translation></message>
<message><source>The file was changed outside Covey, and you have unsaved edits.</source>
    <translation>Die Datei wurde außerhalb von Covey geändert, und Sie haben ungespeicherte Änderungen.</translation></message>
<message><source>Covey cannot keep a copy of your unsaved edits, so a crash would lose them. Save often.</source>
    <translation>Covey kann keine Kopie Ihrer ungespeicherten Änderungen anlegen; bei einem Absturz gingen sie verloren. Speichern Sie oft.</translation></message>
<message><source>Your unsaved edits from last time are back.</source>
    <translation>Ihre ungespeicherten Änderungen vom letzten Mal sind wieder da.</translation></message>
<message><source>The forms wait until the text on the JSON tab is whole again.</source>
    <translation>Die Formulare warten, bis der Text im Reiter JSON wieder vollständig ist.</translation></message>
<message><source>Keep my edits</source>
    <translation>Meine Änderungen behalten</translation></message>
<message><source>Load the file</source>
    <translation>Datei laden</translation></message>
<message><source>Discard them</source>
    <translation>Verwerfen</translation></message>
<message><source>Unsaved Edits</source>
    <translation>Ungespeicherte Änderungen</translation></message>
<message><source>Save your edits before closing?</source>
    <translation>Änderungen vor dem Schließen speichern?</translation></message>
<message><source>If you keep them for later, they come back when you next design the agent.</source>
    <translation>Wenn Sie sie für später aufheben, sind sie beim nächsten Entwerfen des Agenten wieder da.</translation></message>
<message><source>Keep for Later</source>
    <translation>Für später aufheben</translation></message>
<message><source>Modes</source>
    <translation>Modi</translation></message>
<message><source>Stop arranging</source>
    <translation>Anordnen stoppen</translation></message>
<message><source>Arranging…</source>
    <translation>Wird angeordnet…</translation></message>
<message><source>Drag one onto another to make a command</source>
    <translation>Einen auf einen anderen ziehen ergibt einen Befehl</translation></message>
<message><source>%1 selected</source>
    <translation>%1 gewählt</translation></message>
<message><source>Drag them to move them together.</source>
    <translation>Ziehen verschiebt sie gemeinsam.</translation></message>
<message><source>Command</source>
    <translation>Befehl</translation></message>
<message><source>Mode</source>
    <translation>Modus</translation></message>
<message><source>Add a command that stays here</source>
    <translation>Befehl hinzufügen, der hier bleibt</translation></message>
<message><source>Connect them</source>
    <translation>Verbinden</translation></message>
<message><source>Filter the commands</source>
    <translation>Befehle filtern</translation></message>
<message><source>No commands yet</source>
    <translation>Noch keine Befehle</translation></message>
<message><source>A command is one thing that the agent can do: when it may run, what it draws, what it calls, what must then be true, and how the model changes.</source>
    <translation>Ein Befehl ist eine Sache, die der Agent tun kann: wann er laufen darf, was er zieht, was er aufruft, was dann gelten muss und wie sich das Modell ändert.</translation></message>
<message><source>Add the first command</source>
    <translation>Ersten Befehl hinzufügen</translation></message>
<message><source>Choose a target</source>
    <translation>Testobjekt wählen</translation></message>
<message><source>Duplicate Command</source>
    <translation>Befehl duplizieren</translation></message>
<message><source>Delete Command</source>
    <translation>Befehl löschen</translation></message>
<message><source>What was learned</source>
    <translation>Was gelernt wurde</translation></message>
<message><source>Functions</source>
    <translation>Funktionen</translation></message>
<message><source>After every call</source>
    <translation>Nach jedem Aufruf</translation></message>
<message><source>held in %1 of %2</source>
    <translation>hielt in %1 von %2</translation></message>
<message><source>%1: a likely finding</source>
    <translation>%1: wohl ein Fund</translation></message>
<message><source>Left out</source>
    <translation>Ausgelassen</translation></message>
<message><source>Notes</source>
    <translation>Notizen</translation></message>
<message><source>called, but its result is unchecked</source>
    <translation>aufgerufen, aber das Ergebnis ist ungeprüft</translation></message>
<message numerus="yes"><source>%Ln likely finding(s)</source>
    <translation><numerusform>%Ln wahrscheinlicher Fund</numerusform><numerusform>%Ln wahrscheinliche Funde</numerusform></translation></message>
<message><source>What was found</source>
    <translation>Gefundenes</translation></message>
<message><source>Only on request</source>
    <translation>Nur auf Wunsch</translation></message>
<message><source>Cannot be called</source>
    <translation>Nicht aufrufbar</translation></message>
<message><source>Possible pairs</source>
    <translation>Mögliche Paare</translation></message>
<message><source>%1 can be followed by %2</source>
    <translation>Auf %1 kann %2 folgen</translation></message>
<message><source>%1 is never followed by %2</source>
    <translation>Auf %1 folgt nie %2</translation></message>
<message><source> and %1 more</source>
    <translation> und %1 weitere</translation></message>
<message><source>None, so the agent cannot start</source>
    <translation>Keiner, der Agent kann also nicht starten</translation></message>
<message><source>Every command</source>
    <translation>Jeder Befehl</translation></message>
<message><source>The start is one</source>
    <translation>Der Start ist eine</translation></message>
<message><source>%1; the nearest is after %2</source>
    <translation>%1; die nächste liegt nach %2</translation></message>
<message><source>line %1</source>
    <translation>Zeile %1</translation></message>
<message><source>None. The agent is ready to run.</source>
    <translation>Keine. Der Agent ist bereit.</translation></message>
<message><source>Enabled at the start</source>
    <translation>Am Anfang freigegeben</translation></message>
<message><source>Can never run</source>
    <translation>Kann nie laufen</translation></message>
<message><source>Dead ends</source>
    <translation>Sackgassen</translation></message>
<message><source>Pairs: a row, then a column</source>
    <translation>Paare: erst Zeile, dann Spalte</translation></message>
<message><source>From the model</source>
    <translation>Aus dem Modell</translation></message>
<message><source>With a command and no errors, this shows what can run, and in what order.</source>
    <translation>Mit einem Befehl und ohne Fehler steht hier, was laufen kann und in welcher Reihenfolge.</translation></message>
<message><source>before the error</source>
    <translation>vor dem Fehler</translation></message>
<message><source>None found</source>
    <translation>Keine gefunden</translation></message>
<message><source>%1 of %2 are possible</source>
    <translation>%1 von %2 sind möglich</translation></message>
<message><source>At most %1 of %2 are possible</source>
    <translation>Höchstens %1 von %2 sind möglich</translation></message>
<message><source>searched in part</source>
    <translation>teilweise durchsucht</translation></message>
<message numerus="yes"><source>%Ln state(s)</source>
    <translation><numerusform>%Ln Zustand</numerusform><numerusform>%Ln Zustände</numerusform></translation></message>
<message><source>Problems</source>
    <translation>Probleme</translation></message>
<message><source>What probing has done</source>
    <translation>Was die Sondierung getan hat</translation></message>
<message><source>Starting the target</source>
    <translation>Startet das Testobjekt</translation></message>
<message><source>Regenerate</source>
    <translation>Erneuern</translation></message>
<message><source>Accept a proposal or make an edit of your own. Once that is saved, it is idle again.</source>
    <translation>Übernehmen Sie einen Vorschlag oder ändern Sie selbst etwas. Nach dem Speichern ruht er wieder.</translation></message>
<message><source>Accept</source>
    <translation>Übernehmen</translation></message>
<message><source>Accept: %1</source>
    <translation>Übernehmen: %1</translation></message>
<message><source>Result of the trial</source>
    <translation>Ergebnis der Probe</translation></message>
<message><source>Stop trying</source>
    <translation>Probe stoppen</translation></message>
<message><source>Close the result</source>
    <translation>Ergebnis schließen</translation></message>
<message><source>Fix this first: %1</source>
    <translation>Beheben Sie zuerst: %1</translation></message>
<message><source>Starting the target…</source>
    <translation>Testobjekt startet…</translation></message>
<message><source>%1 failed: %2</source>
    <translation>%1 schlug fehl: %2</translation></message>
<message><source>The episode failed: %1</source>
    <translation>Die Episode schlug fehl: %1</translation></message>
<message><source>%1 passed</source>
    <translation>%1 hat bestanden</translation></message>
<message><source>The target started, and the reset passed</source>
    <translation>Das Testobjekt ist gestartet, und der Reset gelang</translation></message>
<message><source>After</source>
    <translation>Nach</translation></message>
<message><source>Locals</source>
    <translation>Lokale Variablen</translation></message>
<message><source>Calls</source>
    <translation>Aufrufe</translation></message>
<message><source>Stack</source>
    <translation>Stack</translation></message>
<message><source>Output</source>
    <translation>Ausgabe</translation></message>
<message><source>Recover Unsaved Edits</source>
    <translation>Ungespeicherte Änderungen zurückholen</translation></message>
<message><source>Reload</source>
    <translation>Neu laden</translation></message>
<message><source>Rename Agent</source>
    <translation>Agent umbenennen</translation></message>
<message><source>Enabled commands</source>
    <translation>Freigegebene Befehle</translation></message>
<message><source>when %1</source>
    <translation>wenn %1</translation></message>
<message><source>Random</source>
    <translation>Zufällig</translation></message>
<message><source>Adaptive</source>
    <translation>Adaptiv</translation></message>
<message><source>%1 found no failure in %2</source>
    <translation>%1: %2 ohne Fehlschlag</translation></message>
<message><source>%1 failed at step %2</source>
    <translation>%1 schlug in Schritt %2 fehl</translation></message>
<message><source>%1 failed at step %2, with seed %3</source>
    <translation>%1 schlug in Schritt %2 fehl, mit Seed %3</translation></message>
<message numerus="yes"><source>%1 covered %Ln pair(s) in %2</source>
    <translation><numerusform>%1 deckte %Ln Paar ab (%2)</numerusform><numerusform>%1 deckte %Ln Paare ab (%2)</numerusform></translation></message>
<message><source>%1, where %2 took %3</source>
    <translation>%1; %2 brauchte %3</translation></message>
<message><source>Failure</source>
    <translation>Fehlschlag</translation></message>
<message><source>Last new pair at step %1</source>
    <translation>Letztes neues Paar in Schritt %1</translation></message>
<message><source>Steps</source>
    <translation>Schritte</translation></message>
<message><source>Pairs</source>
    <translation>Paare</translation></message>
<message><source>%1 to %2 characters</source>
    <translation>%1 bis %2 Zeichen</translation></message>
<message><source>%1 to %2 bytes, in hexadecimal</source>
    <translation>%1 bis %2 Bytes, hexadezimal</translation></message>
<message><source>%1 to %2 items</source>
    <translation>%1 bis %2 Elemente</translation></message>
<message><source>%1 to %2</source>
    <translation>%1 bis %2</translation></message>
<message><source>Values</source>
    <translation>Werte</translation></message>
<message><source>Take this step</source>
    <translation>Diesen Schritt machen</translation></message>
<message><source>of %1</source><comment>taken from an alphabet</comment>
    <translation>aus %1</translation></message>
<message><source>%1 takes %2</source>
    <translation>%1 nimmt %2</translation></message>
<message><source>Model</source>
    <translation>Modell</translation></message>
<message><source>Source</source>
    <translation>Quelltext</translation></message>
<message><source>There is no agent here yet</source>
    <translation>Hier gibt es noch keinen Agenten</translation></message>
<message><source>An agent is a test that chooses its own next step. Make one, or start from an example.</source>
    <translation>Ein Agent ist ein Test, der seinen nächsten Schritt selbst wählt. Legen Sie einen an oder beginnen Sie mit einem Beispiel.</translation></message>
<message><source>New agent</source>
    <translation>Neuer Agent</translation></message>
<message><source>Fix it in Design</source>
    <translation>Im Entwurf beheben</translation></message>
<message><source>See the examples</source>
    <translation>Beispiele ansehen</translation></message>
<message><source>S&amp;tep</source>
    <translation>Sch&amp;ritt</translation></message>
<message><source>New &amp;Episode</source>
    <translation>Neue &amp;Episode</translation></message>
<message><source>Take Over by &amp;Hand</source>
    <translation>Von &amp;Hand übernehmen</translation></message>
<message><source>&amp;Compare with the Other Strategy</source>
    <translation>Mit der anderen Strategie ver&amp;gleichen</translation></message>
<message><source>Run the other strategy against the target for up to two seconds, unstored, and draw its curve</source>
    <translation>Die andere Strategie bis zu zwei Sekunden am Testobjekt ausführen, ohne zu speichern, und ihre Kurve zeichnen</translation></message>
<message><source>Covered &amp;Source</source>
    <translation>Abgedeckter &amp;Quelltext</translation></message>
<message><source>&amp;Faster</source>
    <translation>S&amp;chneller</translation></message>
<message><source>Slo&amp;wer</source>
    <translation>&amp;Langsamer</translation></message>
<message numerus="yes"><source>This agent has %Ln error(s)</source>
    <translation><numerusform>Dieser Agent hat %Ln Fehler</numerusform><numerusform>Dieser Agent hat %Ln Fehler</numerusform></translation></message>
<message><source>Run with coverage</source>
    <translation>Mit Abdeckung ausführen</translation></message>
<message><source>Tests</source>
    <translation>Tests</translation></message>
<message><source>%1 is still running.</source>
    <translation>%1 läuft noch.</translation></message>
<message><source>Show it</source>
    <translation>Anzeigen</translation></message>
<message><source>The agent could not do its job. %1</source>
    <translation>Der Agent konnte seine Aufgabe nicht erfüllen. %1</translation></message>
<message><source>Hand &amp;Back to the Agent</source>
    <translation>An den Agenten &amp;zurückgeben</translation></message>
<message><source>&amp;Pause</source>
    <translation>&amp;Pause</translation></message>
<message><source>Pair</source>
    <translation>Paar</translation></message>
<message><source>Replay step %1</source>
    <translation>Schritt %1 im Replay</translation></message>
<message><source>It is selected in the log.</source>
    <translation>Er ist im Protokoll gewählt.</translation></message>
<message><source>stored as cycle %1</source>
    <translation>gespeichert als Zyklus %1</translation></message>
<message><source>%1 a second</source>
    <translation>%1 pro Sekunde</translation></message>
<message><source>1 failure, shrunk to %1</source>
    <translation>1 Fehlschlag, verkürzt auf %1</translation></message>
<message numerus="yes"><source>%Ln failure(s)</source>
    <translation><numerusform>%Ln Fehlschlag</numerusform><numerusform>%Ln Fehlschläge</numerusform></translation></message>
<message numerus="yes"><source>%Ln job(s)</source>
    <translation><numerusform>%Ln Job</numerusform><numerusform>%Ln Jobs</numerusform></translation></message>
<message><source>stored as run %1</source>
    <translation>gespeichert als Lauf %1</translation></message>
<message><source>not stored</source>
    <translation>nicht gespeichert</translation></message>
<message><source>Stop the Other Run?</source>
    <translation>Den anderen Lauf stoppen?</translation></message>
<message><source>%1 is still running, and one agent runs at a time.</source>
    <translation>%1 läuft noch, und es läuft immer nur ein Agent.</translation></message>
<message><source>Stop It and Run</source>
    <translation>Stoppen und ausführen</translation></message>
<message><source>&amp;Inspect the Failure</source>
    <translation>Fehlschlag &amp;untersuchen</translation></message>
<message><source>Inspect</source>
    <translation>Untersuchen</translation></message>
<message><source>Save the Failure's &amp;Trace…</source>
    <translation>&amp;Trace des Fehlschlags speichern…</translation></message>
<message><source>E&amp;xport the Failure as a Test…</source>
    <translation>Fehlschlag als Test e&amp;xportieren…</translation></message>
<message><source>&amp;Copy the Failure</source>
    <translation>Fehlschlag &amp;kopieren</translation></message>
<message><source>Show the Failing &amp;Line in Design</source>
    <translation>Fehlgeschlagene Zeile im Ent&amp;wurf zeigen</translation></message>
<message><source>Save Trace</source>
    <translation>Trace speichern</translation></message>
<message><source>Traces (*.json)</source>
    <translation>Traces (*.json)</translation></message>
<message><source>Saved %1</source>
    <translation>%1 gespeichert</translation></message>
<message><source>Copied the failure and its steps</source>
    <translation>Fehlschlag und Schritte kopiert</translation></message>
<message><source>Failures</source>
    <translation>Fehlschläge</translation></message>
<message><source>Shrinking</source>
    <translation>Verkürzt gerade</translation></message>
<message numerus="yes"><source>%1 → %2 · %Ln trace(s) tried</source>
    <translation><numerusform>%1 → %2 · %Ln Trace probiert</numerusform><numerusform>%1 → %2 · %Ln Traces probiert</numerusform></translation></message>
<message><source>Failure %1 of %2</source>
    <translation>Fehlschlag %1 von %2</translation></message>
<message><source>Shrunk from %1 to %2</source>
    <translation>Verkürzt: %1 → %2</translation></message>
<message><source>shrinking was cut short</source>
    <translation>Verkürzen abgebrochen</translation></message>
<message><source>repeats %1 of %2 times</source>
    <translation>wiederholt sich %1 von %2 Mal</translation></message>
<message numerus="yes"><source>needs %Ln earlier episode(s)</source>
    <translation><numerusform>braucht %Ln frühere Episode</numerusform><numerusform>braucht %Ln frühere Episoden</numerusform></translation></message>
<message><source>found at step %1</source>
    <translation>gefunden in Schritt %1</translation></message>
<message><source>Feedback</source>
    <translation>Rückmeldung</translation></message>
<message><source>corpus of %1</source>
    <translation>Korpus: %1</translation></message>
<message><source>Edges of the code</source>
    <translation>Kanten des Codes</translation></message>
<message numerus="yes"><source>%Ln edge(s)</source>
    <translation><numerusform>%Ln Kante</numerusform><numerusform>%Ln Kanten</numerusform></translation></message>
<message><source>Episodes in the corpus</source>
    <translation>Episoden im Korpus</translation></message>
<message><source>Held up by a comparison</source>
    <translation>Ein Vergleich hält auf</translation></message>
<message><source>Held up at %1:%2</source>
    <translation>Aufgehalten bei %1:%2</translation></message>
<message><source>Never equal in %1 guesses; last %2 and %3</source>
    <translation>In %1 Versuchen nie gleich; zuletzt %2 und %3</translation></message>
<message><source>Triples</source>
    <translation>Tripel</translation></message>
<message><source>States</source>
    <translation>Zustände</translation></message>
<message><source>Transitions</source>
    <translation>Übergänge</translation></message>
<message><source>Requirements</source>
    <translation>Anforderungen</translation></message>
<message><source>Lines of %1</source>
    <translation>Zeilen von %1</translation></message>
<message><source>Branches of %1</source>
    <translation>Zweige von %1</translation></message>
<message><source>Reached</source>
    <translation>Erreicht</translation></message>
<message><source>Not yet</source>
    <translation>Noch nicht</translation></message>
<message><source>Run</source><comment>noun</comment>
    <translation>Lauf</translation></message>
<message><source>Steps a second</source>
    <translation>Schritte/Sekunde</translation></message>
<message><source>Episodes</source>
    <translation>Episoden</translation></message>
<message><source>    Missing: %1</source>
    <translation>    Es fehlt: %1</translation></message>
<message><source>Choosing among the enabled commands at random</source>
    <translation>Wählt zufällig unter den freigegebenen Befehlen</translation></message>
<message><source>Looking for something new to cover</source>
    <translation>Sucht Neues zum Abdecken</translation></message>
<message><source>Ready</source>
    <translation>Bereit</translation></message>
<message><source>Starting</source>
    <translation>Startet</translation></message>
<message><source>Starting the target and searching the model</source>
    <translation>Startet das Testobjekt und durchsucht das Modell</translation></message>
<message><source>Exploring</source>
    <translation>Erkundet</translation></message>
<message><source>Paused</source>
    <translation>Pausiert</translation></message>
<message><source>Click an enabled command to take the next step yourself, or press F10 and the agent takes it.</source>
    <translation>Klicken Sie auf einen freigegebenen Befehl, um den nächsten Schritt selbst zu machen, oder drücken Sie F10, dann macht ihn der Agent.</translation></message>
<message><source>Click an enabled command to take over, or press F10 for the agent's next step. %1</source>
    <translation>Klicken Sie auf einen freigegebenen Befehl, um zu übernehmen, oder drücken Sie F10 für den nächsten Schritt des Agenten. %1</translation></message>
<message><source>Confirming</source>
    <translation>Bestätigt gerade</translation></message>
<message><source>Nothing failed in %1 and %2.</source>
    <translation>Kein Fehlschlag: %1, %2.</translation></message>
<message><source>Every goal is met.</source>
    <translation>Alle Ziele sind erreicht.</translation></message>
<message><source>Never reached: %1</source>
    <translation>Nie erreicht: %1</translation></message>
<message><source>Skipped</source>
    <translation>Übersprungen</translation></message>
<message><source>Time</source>
    <translation>Zeit</translation></message>
<message><source>Listing the tests</source>
    <translation>Listet die Tests auf</translation></message>
<message numerus="yes"><source>%1 of %Ln test(s)</source>
    <translation><numerusform>%1 von %Ln Test</numerusform><numerusform>%1 von %Ln Tests</numerusform></translation></message>
<message><source>Start</source>
    <translation>Start</translation></message>
<message><source>Shrink</source>
    <translation>Kürzen</translation></message>
<message><source>Confirm</source>
    <translation>Prüfen</translation></message>
<message><source>Seed</source>
    <translation>Seed</translation></message>
<message><source>Any seed</source>
    <translation>Seed</translation></message>
<message><source>Speed</source>
    <translation>Tempo</translation></message>
<message><source>Full speed</source>
    <translation>Volles Tempo</translation></message>
<message><source>%1 / s</source>
    <translation>%1 / s</translation></message>
<message><source>Strategy</source>
    <translation>Strategie</translation></message>
<message><source>Adaptive aims at what is not yet covered. Random walks blindly.</source>
    <translation>Adaptiv zielt auf noch nicht Abgedecktes. Zufällig geht blind.</translation></message>
<message><source>Seed. Leave it empty for a new one each run.</source>
    <translation>Seed. Leer lassen für einen neuen in jedem Lauf.</translation></message>
<message><source>Run options</source>
    <translation>Laufoptionen</translation></message>
<message><source>Run &amp;Options…</source>
    <translation>Lauf&amp;optionen…</translation></message>
<message><source>Most steps</source>
    <translation>Schritte höchstens</translation></message>
<message><source>No limit</source>
    <translation>Keine Grenze</translation></message>
<message><source>Most seconds</source>
    <translation>Sekunden höchstens</translation></message>
<message><source>Steps an episode</source>
    <translation>Schritte je Episode</translation></message>
<message><source>As the strategy likes</source>
    <translation>Nach Strategie</translation></message>
<message><source>Seconds to shrink</source>
    <translation>Sekunden zum Verkürzen</translation></message>
<message><source>Do not shrink</source>
    <translation>Nicht verkürzen</translation></message>
<message><source>Jobs</source>
    <translation>Jobs</translation></message>
<message><source>One worker</source>
    <translation>Ein Worker</translation></message>
<message><source>How many workers explore at once. With more than one, a seed does not repeat the run.</source>
    <translation>Wie viele Worker zugleich erkunden. Bei mehr als einem wiederholt ein Startwert den Lauf nicht.</translation></message>
<message><source>Compare with</source>
    <translation>Vergleichen mit</translation></message>
<message><source>Revision, module or library</source>
    <translation>Revision, Modul oder Bibliothek</translation></message>
<message><source>Each call is made on this too, and the run fails if the answers differ.</source>
    <translation>Jeder Aufruf geht auch hierhin, und der Lauf schlägt fehl, wenn sich die Antworten unterscheiden.</translation></message>
<message><source>Stop once the goals are met</source>
    <translation>Stoppen, sobald die Ziele erreicht sind</translation></message>
<message><source>Keep going after a failure</source>
    <translation>Nach einem Fehlschlag weitermachen</translation></message>
<message><source>Measure which of the target's code runs</source>
    <translation>Messen, welcher Code des Testobjekts läuft</translation></message>
<message><source>Store the run, and start from what earlier ones learned</source>
    <translation>Lauf speichern und auf früher Gelerntem aufbauen</translation></message>
<message><source>States to show</source>
    <translation>Gezeigte Zustände</translation></message>
<message><source>Drawn</source>
    <translation>Gezeichnet</translation></message>
<message><source>Learned</source>
    <translation>Gelernt</translation></message>
<message><source>Show the feedback</source>
    <translation>Rückmeldung zeigen</translation></message>
<message><source>State machine</source>
    <translation>Zustandsautomat</translation></message>
<message><source>Nothing is explored yet</source>
    <translation>Noch nichts erkundet</translation></message>
<message><source>Run the agent, and its states appear here as it finds them.</source>
    <translation>Führen Sie den Agenten aus; seine Zustände erscheinen hier, sobald er sie findet.</translation></message>
<message><source>Start exploring</source>
    <translation>Erkundung starten</translation></message>
<message><source>A run draws how quickly it covers the pairs.</source>
    <translation>Ein Lauf zeichnet, wie schnell er die Paare abdeckt.</translation></message>
<message><source>ENABLED</source>
    <translation>FREIGEGEBEN</translation></message>
<message><source>Export the State Machine…</source>
    <translation>Zustandsautomat exportieren…</translation></message>
<message><source>Export the Pairs…</source>
    <translation>Paare exportieren…</translation></message>
<message><source>Export the Coverage…</source>
    <translation>Abdeckung exportieren…</translation></message>
<message><source>Export the Feedback…</source>
    <translation>Rückmeldung exportieren…</translation></message>
<message><source>%1 of %2 · row, then column</source>
    <translation>%1 von %2 · Zeile, dann Spalte</translation></message>
<message><source>after step %1</source>
    <translation>nach Schritt %1</translation></message>
<message><source>before step %1</source>
    <translation>vor Schritt %1</translation></message>
<message><source>after the reset</source>
    <translation>nach dem Reset</translation></message>
<message><source>Steps to show</source>
    <translation>Gezeigte Schritte</translation></message>
<message><source>Log</source>
    <translation>Protokoll</translation></message>
<message><source>Shrunk</source>
    <translation>Verkürzt</translation></message>
<message><source>Stack trace</source>
    <translation>Stacktrace</translation></message>
<message><source>The target's output</source>
    <translation>Ausgabe des Testobjekts</translation></message>
<message><source>Step log</source>
    <translation>Schrittprotokoll</translation></message>
<message><source>Shrunk steps</source>
    <translation>Verkürzte Schritte</translation></message>
<message><source>Each step shows here, with its values and its result.</source>
    <translation>Hier erscheint jeder Schritt mit seinen Werten und seinem Ergebnis.</translation></message>
<message><source>A sample, at this speed</source>
    <translation>Bei diesem Tempo eine Stichprobe</translation></message>
<message><source>(Earlier output was dropped.)</source>
    <translation>(Frühere Ausgabe wurde verworfen.)</translation></message>
<message><source>Test</source>
    <translation>Test</translation></message>
<message><source>Verdict</source>
    <translation>Ergebnis</translation></message>
<message><source>Lines</source>
    <translation>Zeilen</translation></message>
<message><source>Waiting</source>
    <translation>Wartet</translation></message>
<message><source>Not run</source>
    <translation>Nicht gelaufen</translation></message>
<message><source>Hung</source>
    <translation>Hing</translation></message>
<message><source>Crashed</source>
    <translation>Abgestürzt</translation></message>
<message><source>Error</source>
    <translation>Fehler</translation></message>
<message><source>Find a test</source>
    <translation>Test suchen</translation></message>
<message><source>Run the Chosen Tests</source>
    <translation>Gewählte Tests ausführen</translation></message>
<message><source>Run the Failed Tests Again</source>
    <translation>Fehlgeschlagene Tests erneut ausführen</translation></message>
<message><source>Show What It Covers</source>
    <translation>Zeigen, was er abdeckt</translation></message>
<message><source>No test has run yet</source>
    <translation>Noch kein Test gelaufen</translation></message>
<message><source>Each test appears here with its verdict and its time.</source>
    <translation>Hier erscheint jeder Test mit Ergebnis und Dauer.</translation></message>
<message><source>Run the suite</source>
    <translation>Suite ausführen</translation></message>
<message><source>Choose a test to see how it went.</source>
    <translation>Wählen Sie einen Test, um zu sehen, wie er lief.</translation></message>
<message><source>Output is kept of the tests that fail.</source>
    <translation>Die Ausgabe wird für fehlgeschlagene Tests aufbewahrt.</translation></message>
<message><source>Commitment name</source>
    <translation>Name der Zusage</translation></message>
<message><source>Once</source>
    <translation>Sobald</translation></message>
<message><source>Then</source>
    <translation>Dann</translation></message>
<message><source>Within steps</source>
    <translation>Innerhalb von Schritten</translation></message>
<message><source>Within</source>
    <translation>Binnen</translation></message>
<message><source>steps</source>
    <translation>Schritten</translation></message>
<message><source>Unless</source>
    <translation>Außer</translation></message>
<message><source>What releases it, if anything</source>
    <translation>Was davon entbindet, falls überhaupt</translation></message>
<message><source>Add commitment</source>
    <translation>Zusage hinzufügen</translation></message>
<message><source>Remove commitment</source>
    <translation>Zusage entfernen</translation></message>
<message><source>Invariants</source>
    <translation>Invarianten</translation></message>
<message><source>True after the reset and after every step; one on each line</source>
    <translation>Wahr nach dem Reset und nach jedem Schritt; eine je Zeile</translation></message>
<message><source>Commitments</source>
    <translation>Zusagen</translation></message>
<message><source>Once one thing holds, another must within so many steps</source>
    <translation>Sobald das eine gilt, muss das andere binnen so vieler Schritte gelten</translation></message>
<message><source>Tells states apart, beyond the mode and the enabled commands</source>
    <translation>Unterscheidet Zustände, über Modus und freigegebene Befehle hinaus</translation></message>
<message><source>Afterwards</source>
    <translation>Danach</translation></message>
<message><source>True of the run as a whole</source>
    <translation>Wahr für den Lauf als Ganzes</translation></message>
<message><source>any mode</source>
    <translation>jeder Modus</translation></message>
<message><source>Any</source>
    <translation>Beliebig</translation></message>
<message><source>Stays constant</source>
    <translation>Bleibt konstant</translation></message>
<message><source>Proportional</source>
    <translation>Proportional</translation></message>
<message><source>As in earlier runs</source>
    <translation>Wie in früheren Läufen</translation></message>
<message><source>the same mode</source>
    <translation>derselbe Modus</translation></message>
<message><source>Command name</source>
    <translation>Name des Befehls</translation></message>
<message><source>When it may run; empty is always</source>
    <translation>Wann er laufen darf; leer heißt immer</translation></message>
<message><source>Draw inputs: x = any.int(0, 9)</source>
    <translation>Eingaben ziehen: x = any.int(0, 9)</translation></message>
<message><source>Call the target: got = sut.f(x)</source>
    <translation>Testobjekt aufrufen: got = sut.f(x)</translation></message>
<message><source>What must be true: got == x</source>
    <translation>Was gelten muss: got == x</translation></message>
<message><source>Update the state: items += [x]</source>
    <translation>Zustand nachführen: items += [x]</translation></message>
<message><source>Limit in milliseconds</source>
    <translation>Grenze in Millisekunden</translation></message>
<message><source>none</source>
    <translation>keine</translation></message>
<message><source>Weight</source>
    <translation>Gewicht</translation></message>
<message><source>limit, ms</source>
    <translation>Grenze, ms</translation></message>
<message><source>How the time that Act takes should behave</source>
    <translation>Wie sich die Dauer von Act verhalten soll</translation></message>
<message><source>Proportional to</source>
    <translation>Proportional zu</translation></message>
<message><source>Time grows as</source>
    <translation>Zeit wächst wie</translation></message>
<message><source>Requirements covered</source>
    <translation>Abgedeckte Anforderungen</translation></message>
<message><source>Requirement ids</source>
    <translation>Kennungen der Anforderungen</translation></message>
<message><source>Covers</source>
    <translation>Deckt ab</translation></message>
<message><source>weight</source>
    <translation>Gewicht</translation></message>
<message><source>The requirements that it covers, one on each line. A command of weight 2 is chosen twice as often.</source>
    <translation>Die abgedeckten Anforderungen, eine je Zeile. Ein Befehl mit Gewicht 2 wird doppelt so oft gewählt.</translation></message>
<message><source>Command notes</source>
    <translation>Notizen zum Befehl</translation></message>
<message><source>Why it is here</source>
    <translation>Wozu er da ist</translation></message>
<message><source>Mode name</source>
    <translation>Name des Modus</translation></message>
<message><source>Assert on arrival</source>
    <translation>Bei Ankunft prüfen</translation></message>
<message><source>What must be true in this mode</source>
    <translation>Was in diesem Modus gelten muss</translation></message>
<message><source>Mode notes</source>
    <translation>Notizen zum Modus</translation></message>
<message><source>What this mode stands for</source>
    <translation>Wofür dieser Modus steht</translation></message>
<message><source>Edit %1</source>
    <translation>%1 bearbeiten</translation></message>
<message><source>Run every command</source>
    <translation>Jeden Befehl ausführen</translation></message>
<message><source>Run every pair of commands</source>
    <translation>Jedes Befehlspaar ausführen</translation></message>
<message><source>Run every triple of commands</source>
    <translation>Jedes Befehlstripel ausführen</translation></message>
<message><source>Visit every state</source>
    <translation>Jeden Zustand besuchen</translation></message>
<message><source>Take every transition</source>
    <translation>Jeden Übergang nehmen</translation></message>
<message><source>Cover every requirement</source>
    <translation>Jede Anforderung abdecken</translation></message>
<message><source>Cover the lines of</source>
    <translation>Zeilen abdecken von</translation></message>
<message><source>Cover the branches of</source>
    <translation>Zweige abdecken von</translation></message>
<message><source>Reach a state where</source>
    <translation>Zustand erreichen, in dem</translation></message>
<message><source>Maximize</source>
    <translation>Maximieren</translation></message>
<message><source>Minimize</source>
    <translation>Minimieren</translation></message>
<message><source>Goal</source>
    <translation>Ziel</translation></message>
<message><source>State to reach</source>
    <translation>Zu erreichender Zustand</translation></message>
<message><source>Quantity</source>
    <translation>Größe</translation></message>
<message><source>fail beyond</source>
    <translation>Fehlschlag ab</translation></message>
<message><source>Fail beyond</source>
    <translation>Fehlschlag ab</translation></message>
<message><source>never</source>
    <translation>nie</translation></message>
<message><source>File or function</source>
    <translation>Datei oder Funktion</translation></message>
<message><source>at least</source>
    <translation>mindestens</translation></message>
<message><source>Share to cover</source>
    <translation>Abzudeckender Anteil</translation></message>
<message><source>Agent name</source>
    <translation>Name des Agenten</translation></message>
<message><source>Summary</source>
    <translation>Kurzfassung</translation></message>
<message><source>What holds if this agent passes, in a sentence</source>
    <translation>Was gilt, wenn dieser Agent besteht, in einem Satz</translation></message>
<message><source>Anything else that the next reader should know</source>
    <translation>Was der nächste Leser sonst wissen sollte</translation></message>
<message><source>Their ids, one on each line</source>
    <translation>Ihre Kennungen, eine je Zeile</translation></message>
<message><source>With no goal of its own, the agent tries to run every pair of commands.</source>
    <translation>Ohne eigenes Ziel versucht der Agent, jedes Befehlspaar auszuführen.</translation></message>
<message><source>Add goal</source>
    <translation>Ziel hinzufügen</translation></message>
<message><source>Remove goal</source>
    <translation>Ziel entfernen</translation></message>
<message><source>What this agent is for</source>
    <translation>Wozu dieser Agent dient</translation></message>
<message><source>Goals</source>
    <translation>Ziele</translation></message>
<message><source>What it steers towards when it chooses a step</source>
    <translation>Worauf er zusteuert, wenn er einen Schritt wählt</translation></message>
<message><source>Show more</source>
    <translation>Mehr zeigen</translation></message>
<message><source>Variable</source>
    <translation>Variable</translation></message>
<message><source>Initial value</source>
    <translation>Anfangswert</translation></message>
<message><source>Add variable</source>
    <translation>Variable hinzufügen</translation></message>
<message><source>Remove variable</source>
    <translation>Variable entfernen</translation></message>
<message><source>Keep here what the target should hold, such as a list of items, and the objects that it gives you.</source>
    <translation>Halten Sie hier fest, was das Testobjekt enthalten soll, etwa eine Liste von Elementen, und die Objekte, die es Ihnen gibt.</translation></message>
<message><source>Constant</source>
    <translation>Konstante</translation></message>
<message><source>Value</source>
    <translation>Wert</translation></message>
<message><source>Add constant</source>
    <translation>Konstante hinzufügen</translation></message>
<message><source>Remove constant</source>
    <translation>Konstante entfernen</translation></message>
<message><source>Definition</source>
    <translation>Definition</translation></message>
<message><source>Expression</source>
    <translation>Ausdruck</translation></message>
<message><source>Add definition</source>
    <translation>Definition hinzufügen</translation></message>
<message><source>Remove definition</source>
    <translation>Definition entfernen</translation></message>
<message><source>Reset</source>
    <translation>Reset</translation></message>
<message><source>Make what the commands work on: stack = sut.Stack()</source>
    <translation>Anlegen, womit die Befehle arbeiten: stack = sut.Stack()</translation></message>
<message><source>Teardown</source>
    <translation>Abbau</translation></message>
<message><source>Let go of it: stack.close()</source>
    <translation>Wieder freigeben: stack.close()</translation></message>
<message><source>The agent's model, restored before each episode</source>
    <translation>Das Modell des Agenten, vor jeder Episode wiederhergestellt</translation></message>
<message><source>Each episode</source>
    <translation>Jede Episode</translation></message>
<message><source>What opens and closes it</source>
    <translation>Was sie eröffnet und abschließt</translation></message>
<message><source>Constants</source>
    <translation>Konstanten</translation></message>
<message><source>Named values, which a run can override</source>
    <translation>Benannte Werte, die ein Lauf überschreiben kann</translation></message>
<message><source>Definitions</source>
    <translation>Definitionen</translation></message>
<message><source>Named expressions, such as full or has_key(k)</source>
    <translation>Benannte Ausdrücke, etwa full oder has_key(k)</translation></message>
<message><source>%1: name</source>
    <translation>%1: Name</translation></message>
<message><source>%1: value</source>
    <translation>%1: Wert</translation></message>
<message><source>Add to %1</source>
    <translation>Zu %1 hinzufügen</translation></message>
<message><source>Remove from %1</source>
    <translation>Aus %1 entfernen</translation></message>
<message><source>Browse for %1</source>
    <translation>%1 auswählen</translation></message>
<message><source>As by default</source>
    <translation>Wie voreingestellt</translation></message>
<message><source>Yes</source>
    <translation>Ja</translation></message>
<message><source>No</source>
    <translation>Nein</translation></message>
<message><source>None: a pure model</source>
    <translation>Keiner: ein reines Modell</translation></message>
<message><source>Driver</source>
    <translation>Treiber</translation></message>
<message><source>Its process</source>
    <translation>Sein Prozess</translation></message>
<message><source>The same for every driver</source>
    <translation>Für jeden Treiber gleich</translation></message>
<message><source>The software under test; code calls it sut</source>
    <translation>Die getestete Software; im Code heißt sie sut</translation></message>
<message><source>The agent explores its own state and calls nothing.</source>
    <translation>Der Agent erkundet seinen eigenen Zustand und ruft nichts auf.</translation></message>
<message><source>nothing yet</source>
    <translation>noch nichts</translation></message>
<message><source>bool</source>
    <translation>bool</translation></message>
<message><source>int</source>
    <translation>int</translation></message>
<message><source>double</source>
    <translation>double</translation></message>
<message><source>string</source>
    <translation>string</translation></message>
<message><source>list</source>
    <translation>list</translation></message>
<message><source>map</source>
    <translation>map</translation></message>
<message><source>Rename</source>
    <translation>Umbenennen</translation></message>
<message><source>Ask</source>
    <translation>Bitten</translation></message>
<message><source>How readily it asks other agents for help when it is stuck or short of time.</source>
    <translation>Wie bereitwillig er andere Agenten um Hilfe bittet, wenn er feststeckt oder die Zeit knapp ist.</translation></message>
<message><source>Give</source>
    <translation>Geben</translation></message>
<message><source>How readily it spends its own time on another agent's request.</source>
    <translation>Wie bereitwillig er eigene Zeit für die Bitte eines anderen Agenten aufwendet.</translation></message>
<message><source>Urgency</source>
    <translation>Dringlichkeit</translation></message>
<message><source>How soon it wants to run when the team shares a budget.</source>
    <translation>Wie bald er laufen will, wenn sich das Team ein Budget teilt.</translation></message>
<message><source>Dedication</source>
    <translation>Hingabe</translation></message>
<message><source>How long it keeps to its own goal before it gives way.</source>
    <translation>Wie lange er bei seinem eigenen Ziel bleibt, bevor er nachgibt.</translation></message>
<message><source>Ask when</source>
    <translation>Bitten, wenn</translation></message>
<message><source>Whenever the slider says</source>
    <translation>Wann immer der Regler es sagt</translation></message>
<message><source>Give when</source>
    <translation>Geben, wenn</translation></message>
<message><source>No other agent</source>
    <translation>Kein anderer Agent</translation></message>
<message><source>Reports to</source>
    <translation>Berichtet an</translation></message>
<message><source>How it behaves in a team; a run on its own does not use these</source>
    <translation>Wie er sich im Team verhält; ein einzelner Lauf nutzt das nicht</translation></message>
<message><source>Rules</source>
    <translation>Regeln</translation></message>
<message><source>Conditions such as team.budget_left &gt; 0.2, and to whom its requests escalate</source>
    <translation>Bedingungen wie team.budget_left &gt; 0.2, und an wen seine Bitten eskalieren</translation></message>
<message><source>Visits: %1</source>
    <translation>Besuche: %1</translation></message>
<message><source>Point at a state to see all of its transitions</source>
    <translation>Auf einen Zustand zeigen, um alle seine Übergänge zu sehen</translation></message>
<message><source>Point at a state to see its commands</source>
    <translation>Auf einen Zustand zeigen, um seine Befehle zu sehen</translation></message>
<message><source>+%1 more</source>
    <translation>+%1 weitere</translation></message>
<message><source>dead end</source>
    <translation>Sackgasse</translation></message>
<message><source>%1 enabled</source>
    <translation>%1 freigegeben</translation></message>
<message><source>State %1</source>
    <translation>Zustand %1</translation></message>
<message><source>No command is enabled</source>
    <translation>Kein Befehl ist freigegeben</translation></message>
<message><source>Enabled: %1</source>
    <translation>Freigegeben: %1</translation></message>
<message numerus="yes"><source>It hides several states: %1 has led from here to %Ln different one(s).</source>
    <translation><numerusform>Er verbirgt mehrere Zustände: %1 führte von hier in %Ln Zustand.</numerusform><numerusform>Er verbirgt mehrere Zustände: %1 führte von hier in %Ln verschiedene.</numerusform></translation></message>
<message><source>%1 of %2 modes · %3 of %4 edges</source>
    <translation>%1 von %2 Modi · %3 von %4 Kanten</translation></message>
<message><source>Other states</source>
    <translation>Weitere Zustände</translation></message>
<message><source>Pause in one of them to see it.</source>
    <translation>Pausieren Sie in einem davon, um ihn zu sehen.</translation></message>
<message numerus="yes"><source>%Ln transition(s)</source>
    <translation><numerusform>%Ln Übergang</numerusform><numerusform>%Ln Übergänge</numerusform></translation></message>
<message><source>%1 of %2 (%3%)</source>
    <translation>%1 von %2 (%3 %)</translation></message>
<message><source>On your own past</source>
    <translation>Im Rückblick</translation></message>
<message><source>Export the Failures Caught…</source>
    <translation>Erkannte Fehlschläge exportieren…</translation></message>
<message><source>Failures caught</source>
    <translation>Erkannte Fehlschläge</translation></message>
<message><source>Once tests have failed, this shows how soon selection would have caught them.</source>
    <translation>Sobald Tests fehlgeschlagen sind, steht hier, wie früh die Auswahl sie erkannt hätte.</translation></message>
<message numerus="yes"><source>%Ln cycle(s)</source>
    <translation><numerusform>%Ln Zyklus</numerusform><numerusform>%Ln Zyklen</numerusform></translation></message>
<message><source>Failing cycles caught</source>
    <translation>Erkannte rote Zyklen</translation></message>
<message><source>Time saved</source>
    <translation>Gesparte Zeit</translation></message>
<message><source>Time spent, of a full run</source>
    <translation>Zeitanteil eines vollen Laufs</translation></message>
<message><source>Caught</source>
    <translation>Erkannt</translation></message>
<message><source>Failing cycles</source>
    <translation>Rote Zyklen</translation></message>
<message><source>By chance</source>
    <translation>Durch Zufall</translation></message>
<message><source>Budget</source>
    <translation>Budget</translation></message>
<message><source>Coverage across runs</source>
    <translation>Abdeckung über Läufe</translation></message>
<message><source>All these runs together</source>
    <translation>Alle diese Läufe zusammen</translation></message>
<message><source>Export the Coverage Chart…</source>
    <translation>Abdeckungsdiagramm exportieren…</translation></message>
<message><source>Export the Pairs of All Runs…</source>
    <translation>Paare aller Läufe exportieren…</translation></message>
<message><source>No finished runs match</source>
    <translation>Keine beendeten Läufe passen</translation></message>
<message><source>Widen the filters above, or run the agent.</source>
    <translation>Erweitern Sie die Filter oben oder führen Sie den Agenten aus.</translation></message>
<message><source>Coverage of</source>
    <translation>Abdeckung von</translation></message>
<message><source>Feasible</source>
    <translation>Möglich</translation></message>
<message><source>Any run so far</source>
    <translation>Alle Läufe bisher</translation></message>
<message><source>Runs, oldest first</source>
    <translation>Läufe, älteste zuerst</translation></message>
<message><source>Pairs covered</source>
    <translation>Abgedeckte Paare</translation></message>
<message><source>%1 · %2 to %3</source>
    <translation>%1 · %2 bis %3</translation></message>
<message><source>%1 of %2 pairs</source>
    <translation>%1 von %2 Paaren</translation></message>
<message><source>%1, run %2, %3</source>
    <translation>%1, Lauf %2, %3</translation></message>
<message><source>at commit %1</source>
    <translation>bei Commit %1</translation></message>
<message><source>%1, run %2</source>
    <translation>%1, Lauf %2</translation></message>
<message><source>%1, at %2</source>
    <translation>%1, bei %2</translation></message>
<message><source>Failures by cause</source>
    <translation>Fehlschläge nach Ursache</translation></message>
<message><source>Latest trace</source>
    <translation>Neuester Trace</translation></message>
<message><source>Cause</source>
    <translation>Ursache</translation></message>
<message><source>Agent</source>
    <translation>Agent</translation></message>
<message><source>Status</source>
    <translation>Status</translation></message>
<message><source>Times</source>
    <translation>Anzahl</translation></message>
<message><source>First seen</source>
    <translation>Zuerst gesehen</translation></message>
<message><source>Last seen</source>
    <translation>Zuletzt gesehen</translation></message>
<message><source>No failures are stored</source>
    <translation>Keine Fehlschläge gespeichert</translation></message>
<message><source>When an agent finds one, it is listed here with the others of the same cause, and with when it was first and last seen.</source>
    <translation>Findet ein Agent einen, steht er hier bei den anderen mit derselben Ursache, samt erstem und letztem Auftreten.</translation></message>
<message><source>Show its runs</source>
    <translation>Seine Läufe zeigen</translation></message>
<message><source>Passed since</source>
    <translation>Seither bestanden</translation></message>
<message><source>Still failing</source>
    <translation>Schlägt noch fehl</translation></message>
<message><source>the latest %1</source>
    <translation>die neuesten %1</translation></message>
<message><source>All agents</source>
    <translation>Alle Agenten</translation></message>
<message><source>Any verdict</source>
    <translation>Jedes Ergebnis</translation></message>
<message><source>Period</source>
    <translation>Zeitraum</translation></message>
<message><source>Any time</source>
    <translation>Jederzeit</translation></message>
<message><source>Tag</source>
    <translation>Schlagwort</translation></message>
<message><source>Any tag</source>
    <translation>Jedes Schlagwort</translation></message>
<message><source>Commit</source>
    <translation>Commit</translation></message>
<message><source>Today</source>
    <translation>Heute</translation></message>
<message><source>Last 7 days</source>
    <translation>Letzte 7 Tage</translation></message>
<message><source>Last 30 days</source>
    <translation>Letzte 30 Tage</translation></message>
<message><source>Between…</source>
    <translation>Zwischen…</translation></message>
<message><source>Show all runs</source>
    <translation>Alle Läufe zeigen</translation></message>
<message><source>Import Reports</source>
    <translation>Berichte importieren</translation></message>
<message><source>Reports (*.xml *.csv *.info *.lcov *.json);;All files (*)</source>
    <translation>Berichte (*.xml *.csv *.info *.lcov *.json);;Alle Dateien (*)</translation></message>
<message><source>Importing…</source>
    <translation>Import läuft…</translation></message>
<message><source>These reports add nothing to the history.</source>
    <translation>Diese Berichte fügen dem Verlauf nichts hinzu.</translation></message>
<message numerus="yes"><source>Imported %Ln file(s).</source>
    <translation><numerusform>%Ln Datei importiert.</numerusform><numerusform>%Ln Dateien importiert.</numerusform></translation></message>
<message numerus="yes"><source>Imported %Ln cycle(s); tests: %1.</source>
    <translation><numerusform>%Ln Zyklus importiert; Tests: %1.</numerusform><numerusform>%Ln Zyklen importiert; Tests: %1.</numerusform></translation></message>
<message><source>A history of its own (*.db)</source>
    <translation>Ein eigener Verlauf (*.db)</translation></message>
<message><source>A table (*.csv)</source>
    <translation>Eine Tabelle (*.csv)</translation></message>
<message><source>JSON (*.json)</source>
    <translation>JSON (*.json)</translation></message>
<message><source>Export Runs</source>
    <translation>Läufe exportieren</translation></message>
<message><source>Exporting…</source>
    <translation>Export läuft…</translation></message>
<message><source>Exported %1 to %2.</source>
    <translation>%1 nach %2 exportiert.</translation></message>
<message><source>Merge Histories</source>
    <translation>Verläufe zusammenführen</translation></message>
<message><source>Histories (*.db);;All files (*)</source>
    <translation>Verläufe (*.db);;Alle Dateien (*)</translation></message>
<message><source>Merging…</source>
    <translation>Wird zusammengeführt…</translation></message>
<message><source>Added %1; %2 already here.</source>
    <translation>%1 hinzugefügt; %2 schon vorhanden.</translation></message>
<message><source>Checking every run…</source>
    <translation>Jeder Lauf wird geprüft…</translation></message>
<message><source>The history is sound: %1.</source>
    <translation>Der Verlauf ist in Ordnung: %1.</translation></message>
<message><source>Stop (%1%)</source>
    <translation>Stopp (%1 %)</translation></message>
<message><source>Runs</source>
    <translation>Läufe</translation></message>
<message><source>Import Reports…</source>
    <translation>Berichte importieren…</translation></message>
<message><source>Add a Tag</source>
    <translation>Schlagwort hinzufügen</translation></message>
<message><source>Delete the Selected Runs</source>
    <translation>Gewählte Läufe löschen</translation></message>
<message><source>Undo Delete</source>
    <translation>Löschen rückgängig</translation></message>
<message><source>Export the Selected Runs…</source>
    <translation>Gewählte Läufe exportieren…</translation></message>
<message><source>Export All That Match…</source>
    <translation>Alle passenden exportieren…</translation></message>
<message><source>Import…</source>
    <translation>Importieren…</translation></message>
<message><source>Merge Other Histories…</source>
    <translation>Andere Verläufe zusammenführen…</translation></message>
<message><source>Merge…</source>
    <translation>Zusammenführen…</translation></message>
<message><source>Check the History</source>
    <translation>Verlauf prüfen</translation></message>
<message><source>Check</source>
    <translation>Prüfen</translation></message>
<message><source>The history cannot be read</source>
    <translation>Der Verlauf lässt sich nicht lesen</translation></message>
<message><source>%1 · Ctrl+click two to compare them</source>
    <translation>%1 · Strg+Klick auf zwei vergleicht sie</translation></message>
<message><source>No runs match</source>
    <translation>Keine Läufe passen</translation></message>
<message><source>No runs yet</source>
    <translation>Noch keine Läufe</translation></message>
<message><source>Widen the filters above.</source>
    <translation>Erweitern Sie die Filter oben.</translation></message>
<message><source>Every run in this workspace is stored here, from the workbench and from the command line.</source>
    <translation>Jeder Lauf dieses Arbeitsbereichs wird hier gespeichert, aus der Werkbank und von der Kommandozeile.</translation></message>
<message><source>Clear the filters</source>
    <translation>Filter zurücksetzen</translation></message>
<message><source>Go to Explore</source>
    <translation>Zum Erkunden</translation></message>
<message><source>Run %1</source>
    <translation>Lauf %1</translation></message>
<message><source>A run that is still going cannot be deleted.</source>
    <translation>Ein Lauf, der noch im Gang ist, lässt sich nicht löschen.</translation></message>
<message><source>Deleted %1.</source>
    <translation>%1 gelöscht.</translation></message>
<message><source>Started</source>
    <translation>Gestartet</translation></message>
<message><source>Host</source>
    <translation>Rechner</translation></message>
<message><source>%1 in %2</source>
    <translation>%1 in %2</translation></message>
<message><source>%1; %2 kept</source>
    <translation>%1; %2 aufbewahrt</translation></message>
<message><source>%1, seed %2</source>
    <translation>%1, Seed %2</translation></message>
<message><source>Add a tag</source>
    <translation>Schlagwort hinzufügen</translation></message>
<message><source>Select a run to see what it covered, or two to compare them.</source>
    <translation>Wählen Sie einen Lauf, um seine Abdeckung zu sehen, oder zwei zum Vergleichen.</translation></message>
<message><source>This run cannot be read</source>
    <translation>Dieser Lauf lässt sich nicht lesen</translation></message>
<message><source>Two runs compared</source>
    <translation>Zwei Läufe im Vergleich</translation></message>
<message><source>Remove the tag %1</source>
    <translation>Schlagwort %1 entfernen</translation></message>
<message><source>Difference</source>
    <translation>Unterschied</translation></message>
<message><source>run %1 gained %2, lost %3</source>
    <translation>Lauf %1 gewann %2, verlor %3</translation></message>
<message><source>by hand</source>
    <translation>von Hand</translation></message>
<message><source>replay</source>
    <translation>Replay</translation></message>
<message><source>Tags and failure</source>
    <translation>Schlagwörter und Fehlschlag</translation></message>
<message><source>Path</source>
    <translation>Pfad</translation></message>
<message><source>Set Up a Runner</source>
    <translation>Testläufer einrichten</translation></message>
<message><source>Framework</source>
    <translation>Framework</translation></message>
<message><source>The test folder, build folder or test program.</source>
    <translation>Der Testordner, der Build-Ordner oder das Testprogramm.</translation></message>
<message><source>Create and run</source>
    <translation>Anlegen und ausführen</translation></message>
<message><source>A suite agent in this workspace will list and run your tests.</source>
    <translation>Ein Suite-Agent in diesem Arbeitsbereich listet Ihre Tests auf und führt sie aus.</translation></message>
<message><source>Test, and why</source>
    <translation>Test und Grund</translation></message>
<message><source>Chance to fail</source>
    <translation>Risiko</translation></message>
<message><source>%1 (agent)</source>
    <translation>%1 (Agent)</translation></message>
<message numerus="yes"><source>%Ln test(s) ran, and %1 failed.</source>
    <translation><numerusform>%Ln Test lief; fehlgeschlagen: %1.</numerusform><numerusform>%Ln Tests liefen; fehlgeschlagen: %1.</numerusform></translation></message>
<message><source>Running the selection…</source>
    <translation>Die Auswahl läuft…</translation></message>
<message><source>Nothing ran: this workspace has no runner for these tests.</source>
    <translation>Nichts lief: Dieser Arbeitsbereich hat keinen Testläufer für diese Tests.</translation></message>
<message><source>Set up a runner…</source>
    <translation>Testläufer einrichten…</translation></message>
<message><source>Run the agents alone</source>
    <translation>Nur die Agenten ausführen</translation></message>
<message><source>%1 of %2 tests have run</source>
    <translation>%1 von %2 Tests sind gelaufen</translation></message>
<message><source>Changed since</source>
    <translation>Geändert seit</translation></message>
<message><source>a git branch or commit</source>
    <translation>Git-Branch oder Commit</translation></message>
<message><source>Run selection</source>
    <translation>Auswahl ausführen</translation></message>
<message><source>Selected tests</source>
    <translation>Gewählte Tests</translation></message>
<message><source>What to run</source>
    <translation>Auswahl</translation></message>
<message><source>No tests yet</source>
    <translation>Noch keine Tests</translation></message>
<message><source>Drop JUnit XML or CSV reports on this window, or run an agent.</source>
    <translation>Ziehen Sie JUnit-XML- oder CSV-Berichte in dieses Fenster oder führen Sie einen Agenten aus.</translation></message>
<message><source>This selection</source>
    <translation>Diese Auswahl</translation></message>
<message><source>Copy the Arguments for %1</source>
    <translation>Argumente für %1 kopieren</translation></message>
<message><source>Copy</source>
    <translation>Kopieren</translation></message>
<message><source>Expected to catch</source>
    <translation>Erkennt vermutlich</translation></message>
<message><source>%1% of failures</source>
    <translation>%1 % der Fehlschläge</translation></message>
<message><source>Changed files</source>
    <translation>Geänderte Dateien</translation></message>
<message><source>Every test runs within</source>
    <translation>Jeder Test läuft binnen</translation></message>
<message numerus="yes"><source>Copied the arguments for %Ln test(s)</source>
    <translation><numerusform>Argumente für %Ln Test kopiert</numerusform><numerusform>Argumente für %Ln Tests kopiert</numerusform></translation></message>
<message><source>Retried</source>
    <translation>Wiederholt</translation></message>
<message><source>Cycle %1</source>
    <translation>Zyklus %1</translation></message>
<message><source>Failing</source>
    <translation>Rot</translation></message>
<message><source>Flaky</source>
    <translation>Instabil</translation></message>
<message><source>Slow</source>
    <translation>Langsam</translation></message>
<message><source>Forgotten</source>
    <translation>Vergessen</translation></message>
<message><source>Tests that failed their last run</source>
    <translation>Tests, die im letzten Lauf fehlschlugen</translation></message>
<message><source>Tests that passed on a retry, or changed their verdict six times, in their last 32 runs</source>
    <translation>Tests, die in ihren letzten 32 Läufen erst bei einer Wiederholung bestanden oder sechsmal ihr Ergebnis wechselten</translation></message>
<message><source>The slowest tests, which take half of all the time</source>
    <translation>Die langsamsten Tests, die die Hälfte der ganzen Zeit brauchen</translation></message>
<message><source>Tests that have not run for %1 cycles</source>
    <translation>Tests, die seit %1 Zyklen nicht liefen</translation></message>
<message><source>Kind of test</source>
    <translation>Art des Tests</translation></message>
<message><source>Export the Verdicts…</source>
    <translation>Ergebnisse exportieren…</translation></message>
<message><source>Export the Test's Times…</source>
    <translation>Zeiten des Tests exportieren…</translation></message>
<message><source>Verdicts</source>
    <translation>Ergebnisse</translation></message>
<message><source>Record</source>
    <translation>Bilanz</translation></message>
<message><source>No tests match</source>
    <translation>Keine Tests passen</translation></message>
<message><source>the latest %1 of %2 cycles</source>
    <translation>die neuesten %1 von %2 Zyklen</translation></message>
<message><source>%1 · Ctrl and the wheel zoom</source>
    <translation>%1 · Strg und Mausrad zoomen</translation></message>
<message><source>Cycles, oldest first</source>
    <translation>Zyklen, älteste zuerst</translation></message>
<message><source>Cycle</source>
    <translation>Zyklus</translation></message>
<message><source>Cycles</source>
    <translation>Zyklen</translation></message>
<message><source>Goals to tick</source>
    <translation>Ziele zum Ankreuzen</translation></message>
<message><source>Field</source>
    <translation>Feld</translation></message>
<message><source>Should be</source>
    <translation>Soll sein</translation></message>
<message><source>Choose the value</source>
    <translation>Wert wählen</translation></message>
<message><source>Tick fields, or type a goal</source>
    <translation>Felder ankreuzen oder Ziel eingeben</translation></message>
<message><source>Tick, or type an expression</source>
    <translation>Ankreuzen oder Ausdruck eingeben</translation></message>
<message><source>%1 starts as %2</source>
    <translation>%1 beginnt als %2</translation></message>
<message><source>A number, or a comparison such as &gt;=2</source>
    <translation>Eine Zahl oder ein Vergleich wie &gt;=2</translation></message>
<message><source>Choose a value</source>
    <translation>Wert wählen</translation></message>
<message><source>Open Class or Agent…</source>
    <translation>Klasse oder Agent öffnen…</translation></message>
<message><source>Save…</source>
    <translation>Speichern…</translation></message>
<message><source>Copy the Preview</source>
    <translation>Vorschau kopieren</translation></message>
<message><source>Save as Agent…</source>
    <translation>Als Agent speichern…</translation></message>
<message><source>Run the Plan</source>
    <translation>Plan ausführen</translation></message>
<message><source>Class or agent</source>
    <translation>Klasse oder Agent</translation></message>
<message><source>Choose a class or an agent</source>
    <translation>Klasse oder Agent wählen</translation></message>
<message><source>Name a state; get the calls that reach it</source>
    <translation>Nennen Sie einen Zustand; Sie erhalten die Aufrufe dorthin</translation></message>
<message><source>Open or drop a Java class whose Javadoc has tags such as @before:opened=true and @after:hasRead=true, or choose an agent above.</source>
    <translation>Öffnen Sie eine Java-Klasse, deren Javadoc Tags wie @before:opened=true und @after:hasRead=true hat, oder ziehen Sie sie hierher, oder wählen Sie oben einen Agenten.</translation></message>
<message><source>Planner</source>
    <translation>Planer</translation></message>
<message><source>Heuristic search</source>
    <translation>Heuristische Suche</translation></message>
<message><source>GraphPlan</source>
    <translation>GraphPlan</translation></message>
<message><source>Partial order</source>
    <translation>Halbordnung</translation></message>
<message><source>Prove that no plan is shorter. That can take much longer.</source>
    <translation>Beweisen, dass kein Plan kürzer ist. Das kann viel länger dauern.</translation></message>
<message><source>Rules that the plan keeps to, with ; between them:
after A only B, C
after A until B never C
never A
first A</source>
    <translation>Regeln, an die sich der Plan hält, mit ; dazwischen:
after A only B, C
after A until B never C
never A
first A</translation></message>
<message><source>Preview</source>
    <translation>Vorschau</translation></message>
<message><source>Trace</source>
    <translation>Trace</translation></message>
<message><source>Tick a goal</source>
    <translation>Kreuzen Sie ein Ziel an</translation></message>
<message><source>The calls that reach it appear here, with the state after each.</source>
    <translation>Hier erscheinen die Aufrufe dorthin, mit dem Zustand nach jedem.</translation></message>
<message><source>Nothing to write yet</source>
    <translation>Noch nichts zu schreiben</translation></message>
<message><source>Each plan becomes a test that you can save.</source>
    <translation>Jeder Plan wird zu einem Test, den Sie speichern können.</translation></message>
<message><source>Cannot plan yet</source>
    <translation>Planen geht noch nicht</translation></message>
<message><source>There is a mistake in the goal.</source>
    <translation>Im Ziel steckt ein Fehler.</translation></message>
<message><source>Nothing to write</source>
    <translation>Nichts zu schreiben</translation></message>
<message><source>A test needs a plan.</source>
    <translation>Ein Test braucht einen Plan.</translation></message>
<message><source>What to plan</source>
    <translation>Was geplant wird</translation></message>
<message><source>One goal</source>
    <translation>Ein Ziel</translation></message>
<message><source>Every method</source>
    <translation>Jede Methode</translation></message>
<message><source>Shortest</source>
    <translation>Kürzester</translation></message>
<message><source>after lock only read, write</source>
    <translation>after lock only read, write</translation></message>
<message><source>JUnit version</source>
    <translation>JUnit-Version</translation></message>
<message><source>JUnit 4</source>
    <translation>JUnit 4</translation></message>
<message><source>JUnit 5</source>
    <translation>JUnit 5</translation></message>
<message><source>The run ended before it reached the goal.</source>
    <translation>Der Lauf endete, bevor er das Ziel erreichte.</translation></message>
<message><source>The plan found a failure: %1</source>
    <translation>Der Plan fand einen Fehlschlag: %1</translation></message>
<message><source>Open a class or an agent</source>
    <translation>Klasse oder Agent öffnen</translation></message>
<message><source>Java classes and agents (*.java *.agent.json)</source>
    <translation>Java-Klassen und Agenten (*.java *.agent.json)</translation></message>
<message><source>Choose the folder of test sources for %1</source>
    <translation>Ordner der Testquellen für %1 wählen</translation></message>
<message><source>Save the trace</source>
    <translation>Trace speichern</translation></message>
<message><source>Open in Replay</source>
    <translation>Im Replay öffnen</translation></message>
<message><source>Save the class as an agent</source>
    <translation>Klasse als Agent speichern</translation></message>
<message><source>Agents (*.agent.json)</source>
    <translation>Agenten (*.agent.json)</translation></message>
<message><source>Explore it</source>
    <translation>Erkunden</translation></message>
<message><source>Running the plan… Shift+F5 stops it.</source>
    <translation>Der Plan läuft… Umschalt+F5 stoppt ihn.</translation></message>
<message><source>The plan ran, passed every assertion, and reached the goal.</source>
    <translation>Der Plan lief, bestand jede Zusicherung und erreichte das Ziel.</translation></message>
<message><source>And %1 more.</source>
    <translation>Und %1 weitere.</translation></message>
<message><source>Searching… Shift+F5 stops</source>
    <translation>Suche läuft… Umschalt+F5 stoppt</translation></message>
<message><source>Try a nearer goal, a rule, or the heuristic planner without Shortest.</source>
    <translation>Versuchen Sie ein näheres Ziel, eine Regel oder den heuristischen Planer ohne „Kürzester“.</translation></message>
<message><source>Changes</source>
    <translation>Änderungen</translation></message>
<message><source>The goal holds from the start</source>
    <translation>Das Ziel gilt von Anfang an</translation></message>
<message><source>%1, found in %2</source>
    <translation>%1, gefunden in %2</translation></message>
<message><source>start</source>
    <translation>Start</translation></message>
<message><source>%1 of %2 methods can be called</source>
    <translation>%1 von %2 Methoden sind aufrufbar</translation></message>
<message><source>was %1</source>
    <translation>war %1</translation></message>
<message><source>at the start</source>
    <translation>am Anfang</translation></message>
<message><source>after step %1, %2</source>
    <translation>nach Schritt %1, %2</translation></message>
<message><source>Find by state</source>
    <translation>Nach Zustand suchen</translation></message>
<message><source>Find Steps</source>
    <translation>Schritte suchen</translation></message>
<message><source>Next Match</source>
    <translation>Nächster Treffer</translation></message>
<message><source>Previous Match</source>
    <translation>Voriger Treffer</translation></message>
<message><source>Find by command</source>
    <translation>Nach Befehl suchen</translation></message>
<message><source>Any command</source>
    <translation>Jeder Befehl</translation></message>
<message><source>Find: %1</source>
    <translation>Suchen: %1</translation></message>
<message><source>Searching…</source>
    <translation>Suche läuft…</translation></message>
<message><source>%1 found</source>
    <translation>%1 gefunden</translation></message>
<message><source>Running again against the live target…</source>
    <translation>Läuft erneut gegen das echte Testobjekt…</translation></message>
<message><source>Shrinking against the live target…</source>
    <translation>Wird gegen das echte Testobjekt verkürzt…</translation></message>
<message><source>Not shrunk: %1.</source>
    <translation>Nicht verkürzt: %1.</translation></message>
<message><source>Shrunk from %1 to %2.</source>
    <translation>Verkürzt: %1 → %2.</translation></message>
<message><source>No step could be taken from its %1.</source>
    <translation>Kein Schritt ließ sich entfernen (%1).</translation></message>
<message><source>The agent has changed: %1</source>
    <translation>Der Agent hat sich geändert: %1</translation></message>
<message><source>The agent is out of order: %1</source>
    <translation>Der Agent ist gestört: %1</translation></message>
<message><source>Stopped after %1.</source>
    <translation>Gestoppt (%1).</translation></message>
<message><source>Inconclusive: %1.</source>
    <translation>Ohne Aussage: %1.</translation></message>
<message><source>The reset differs: %1.</source>
    <translation>Der Reset weicht ab: %1.</translation></message>
<message><source>Step %1 is the first that differs: %2.</source>
    <translation>Schritt %1 weicht als erster ab: %2.</translation></message>
<message><source>The new run passed.</source>
    <translation>Der neue Lauf hat bestanden.</translation></message>
<message><source>The new run failed.</source>
    <translation>Der neue Lauf schlug fehl.</translation></message>
<message><source>It fails in just the same way, after %1.</source>
    <translation>Er schlägt genauso fehl (%1).</translation></message>
<message><source>It fails after %1.</source>
    <translation>Er schlägt fehl (%1).</translation></message>
<message><source>Nothing differs in %1.</source>
    <translation>Nichts weicht ab (%1).</translation></message>
<message><source>It passes its %1.</source>
    <translation>Er besteht (%1).</translation></message>
<message><source>Open the new run</source>
    <translation>Neuen Lauf öffnen</translation></message>
<message><source>%1 kept</source>
    <translation>%1 aufbewahrt</translation></message>
<message><source>commit %1</source>
    <translation>Commit %1</translation></message>
<message><source>Open a trace…</source>
    <translation>Trace öffnen…</translation></message>
<message><source>Open a Trace…</source>
    <translation>Trace öffnen…</translation></message>
<message><source>Save This Episode as a Trace…</source>
    <translation>Diese Episode als Trace speichern…</translation></message>
<message><source>Export This Episode as a Test…</source>
    <translation>Diese Episode als Test exportieren…</translation></message>
<message><source>Run This Episode Again</source>
    <translation>Diese Episode erneut ausführen</translation></message>
<message><source>Run again</source>
    <translation>Erneut ausführen</translation></message>
<message><source>Run this episode against the live target, and show the first step that differs</source>
    <translation>Diese Episode gegen das echte Testobjekt ausführen und den ersten abweichenden Schritt zeigen</translation></message>
<message><source>Run All Episodes Again</source>
    <translation>Alle Episoden erneut ausführen</translation></message>
<message><source>Branch from Here, by Hand</source>
    <translation>Hier abzweigen, von Hand</translation></message>
<message><source>Branch from Here, with the Agent</source>
    <translation>Hier abzweigen, mit dem Agenten</translation></message>
<message><source>Shrink the Failure</source>
    <translation>Fehlschlag verkürzen</translation></message>
<message><source>Show in History</source>
    <translation>Im Verlauf zeigen</translation></message>
<message><source>Branch from here</source>
    <translation>Hier abzweigen</translation></message>
<message><source>More</source>
    <translation>Mehr</translation></message>
<message><source>%1 · an episode that is not stored</source>
    <translation>%1 · eine nicht gespeicherte Episode</translation></message>
<message><source>%1 · a failure that is not stored</source>
    <translation>%1 · ein nicht gespeicherter Fehlschlag</translation></message>
<message><source>This cannot be opened</source>
    <translation>Das lässt sich nicht öffnen</translation></message>
<message><source>This run took no step</source>
    <translation>Dieser Lauf machte keinen Schritt</translation></message>
<message><source>Pick another run above.</source>
    <translation>Wählen Sie oben einen anderen Lauf.</translation></message>
<message><source>Nothing to replay yet</source>
    <translation>Noch nichts abzuspielen</translation></message>
<message><source>Every run is stored as it goes. Run an agent, then come back to step through it in either direction, with no need of its target.</source>
    <translation>Jeder Lauf wird laufend gespeichert. Führen Sie einen Agenten aus und gehen Sie den Lauf dann hier vor und zurück durch, ganz ohne sein Testobjekt.</translation></message>
<message><source>Step %1 was not kept.</source>
    <translation>Schritt %1 wurde nicht aufbewahrt.</translation></message>
<message><source>Original</source>
    <translation>Original</translation></message>
<message><source>Shrunk %1: %2</source>
    <translation>Verkürzt %1: %2</translation></message>
<message><source>Save the trace to keep its notes and bookmarks</source>
    <translation>Speichern Sie den Trace, um Notizen und Lesezeichen zu behalten</translation></message>
<message><source>Save as a Trace</source>
    <translation>Als Trace speichern</translation></message>
<message><source>Open a Trace</source>
    <translation>Trace öffnen</translation></message>
<message><source>Traces (*.trace.json *.json);;All files (*)</source>
    <translation>Traces (*.trace.json *.json);;Alle Dateien (*)</translation></message>
<message><source>Run to replay</source>
    <translation>Abzuspielender Lauf</translation></message>
<message><source>Pick a run</source>
    <translation>Lauf wählen</translation></message>
<message><source>%1 · run %2 · %3 · %4</source>
    <translation>%1 · Lauf %2 · %3 · %4</translation></message>
<message><source>Next Landmark</source>
    <translation>Nächste Wegmarke</translation></message>
<message><source>Previous Landmark</source>
    <translation>Vorige Wegmarke</translation></message>
<message><source>Zoom In</source>
    <translation>Vergrößern</translation></message>
<message><source>Zoom Out</source>
    <translation>Verkleinern</translation></message>
<message><source>Step</source>
    <translation>Schritt</translation></message>
<message><source>Run the trace to see its states.</source>
    <translation>Führen Sie den Trace aus, um seine Zustände zu sehen.</translation></message>
<message><source>step %1</source>
    <translation>Schritt %1</translation></message>
<message><source>episode %1 · %2</source>
    <translation>Episode %1 · %2</translation></message>
<message><source>%1 of %2 so far</source>
    <translation>bisher %1 von %2</translation></message>
<message><source>%1 so far</source>
    <translation>bisher %1</translation></message>
<message><source>First covered: %1 → %2</source>
    <translation>Erstmals abgedeckt: %1 → %2</translation></message>
<message><source>Took %1; its command usually takes %2</source>
    <translation>Dauerte %1; sein Befehl dauert sonst %2</translation></message>
<message><source>Bookmark</source>
    <translation>Lesezeichen</translation></message>
<message><source>Failed here</source>
    <translation>Hier fehlgeschlagen</translation></message>
<message><source>%1 calls in all</source>
    <translation>insgesamt %1 Aufrufe</translation></message>
<message><source>This step</source>
    <translation>Dieser Schritt</translation></message>
<message><source>Differs</source>
    <translation>Weicht ab</translation></message>
<message><source>Changed</source>
    <translation>Geändert</translation></message>
<message><source>Timeline</source>
    <translation>Zeitleiste</translation></message>
<message><source>The arrow keys step, Page Up and Page Down move by an episode, + and - zoom.</source>
    <translation>Die Pfeiltasten gehen schrittweise, Bild auf und Bild ab episodenweise, + und - zoomen.</translation></message>
<message><source>New pairs</source>
    <translation>Neue Paare</translation></message>
<message><source>Slow steps</source>
    <translation>Langsame Schritte</translation></message>
<message><source>The reset of episode %1</source>
    <translation>Der Reset von Episode %1</translation></message>
<message><source>Step %1, in episode %2</source>
    <translation>Schritt %1, in Episode %2</translation></message>
<message><source>About %1 steps are left out here</source>
    <translation>Hier sind etwa %1 Schritte ausgelassen</translation></message>
<message><source>%1 episodes; the wheel zooms in on them</source>
    <translation>%1 Episoden; das Mausrad zoomt hinein</translation></message>
<message><source>First Step</source>
    <translation>Erster Schritt</translation></message>
<message><source>Step Back</source>
    <translation>Schritt zurück</translation></message>
<message><source>Step Forward</source>
    <translation>Schritt vor</translation></message>
<message><source>Last Step</source>
    <translation>Letzter Schritt</translation></message>
<message><source>Go to Step</source>
    <translation>Gehe zu Schritt</translation></message>
<message><source>Step number</source>
    <translation>Schrittnummer</translation></message>
<message><source>%1/s</source>
    <translation>%1/s</translation></message>
<message><source>of %1</source>
    <translation>von %1</translation></message>
<message><source>Pause</source>
    <translation>Pause</translation></message>
<message><source>Play</source>
    <translation>Abspielen</translation></message>
<message><source>Agents</source>
    <translation>Agenten</translation></message>
<message><source>&amp;Duplicate Agent</source>
    <translation>Agent &amp;duplizieren</translation></message>
<message><source>&amp;Rename Agent</source>
    <translation>Agent &amp;umbenennen</translation></message>
<message><source>D&amp;elete Agent</source>
    <translation>Agent &amp;löschen</translation></message>
<message><source>More for this agent</source>
    <translation>Mehr zu diesem Agenten</translation></message>
<message><source>AGENTS</source>
    <translation>AGENTEN</translation></message>
<message><source>None here yet. Add one with +.</source>
    <translation>Noch keiner da. Mit + anlegen.</translation></message>
<message><source>None matches.</source>
    <translation>Keiner passt.</translation></message>
<message><source>Bring back %1</source>
    <translation>%1 zurückholen</translation></message>
<message><source>Search the agents</source>
    <translation>Agenten durchsuchen</translation></message>
<message><source>Search</source>
    <translation>Suchen</translation></message>
<message><source>Undo delete</source>
    <translation>Löschen rückgängig</translation></message>
<message><source>English</source><comment>the name of this language in itself, and who translated it</comment>
    <translation>Deutsch (von einem Sprachmodell übersetzt)</translation></message>
<message><source>Pages</source>
    <translation>Seiten</translation></message>
<message><source>No problems</source>
    <translation>Keine Probleme</translation></message>
<message numerus="yes"><source>%Ln problem(s)</source>
    <translation><numerusform>%Ln Problem</numerusform><numerusform>%Ln Probleme</numerusform></translation></message>
<message><source>Covey</source>
    <translation>Covey</translation></message>
<message><source>&amp;Run</source>
    <translation>A&amp;usführen</translation></message>
<message><source>Run Step by S&amp;tep</source>
    <translation>Sch&amp;rittweise ausführen</translation></message>
<message><source>&amp;Stop</source>
    <translation>&amp;Stopp</translation></message>
<message><source>&amp;List of Agents</source>
    <translation>&amp;Liste der Agenten</translation></message>
<message><source>Switch Light and &amp;Dark</source>
    <translation>&amp;Hell und Dunkel wechseln</translation></message>
<message><source>&amp;About Covey</source>
    <translation>Ü&amp;ber Covey</translation></message>
<message><source>&amp;Quit</source>
    <translation>&amp;Beenden</translation></message>
<message><source>&amp;File</source>
    <translation>&amp;Datei</translation></message>
<message><source>&amp;Edit</source>
    <translation>&amp;Bearbeiten</translation></message>
<message><source>&amp;View</source>
    <translation>&amp;Ansicht</translation></message>
<message><source>&amp;Help</source>
    <translation>&amp;Hilfe</translation></message>
<message><source>&amp;New Agent…</source>
    <translation>&amp;Neuer Agent…</translation></message>
<message><source>&amp;Open Agent or Trace…</source>
    <translation>Agent oder Trace ö&amp;ffnen…</translation></message>
<message><source>Open</source>
    <translation>Öffnen</translation></message>
<message><source>Agents and traces (*.json *.trace);;All files (*)</source>
    <translation>Agenten und Traces (*.json *.trace);;Alle Dateien (*)</translation></message>
<message><source>Open &amp;Folder…</source>
    <translation>&amp;Ordner öffnen…</translation></message>
<message><source>Open Folder</source>
    <translation>Ordner öffnen</translation></message>
<message><source>Open &amp;Recent</source>
    <translation>Zuletzt &amp;geöffnet</translation></message>
<message><source>Lan&amp;guage</source>
    <translation>&amp;Sprache</translation></message>
<message><source>As the System</source>
    <translation>Wie das System</translation></message>
<message><source>About Covey</source>
    <translation>Über Covey</translation></message>
<message><source>Covey %1
Test agents that explore real software.

Covey's source is under the MIT licence. This program uses Qt %2 and Qt Charts, and so is under the GPL, version 3.</source>
    <translation>Covey %1
Testagenten, die echte Software erkunden.

Coveys Quelltext steht unter der MIT-Lizenz. Dieses Programm verwendet Qt %2 und Qt Charts und steht daher unter der GPL, Version 3. Die deutschen Texte hat ein Sprachmodell übersetzt.</translation></message>
<message><source>C library</source>
    <translation>C-Bibliothek</translation></message>
<message><source>Python</source>
    <translation>Python</translation></message>
<message><source>Node</source>
    <translation>Node</translation></message>
<message><source>HTTP service</source>
    <translation>HTTP-Dienst</translation></message>
<message><source>Shell</source>
    <translation>Shell</translation></message>
<message><source>Process</source>
    <translation>Prozess</translation></message>
<message><source>Examples</source>
    <translation>Beispiele</translation></message>
<message><source>Each explores real code, and is yours to edit.</source>
    <translation>Jedes erkundet echten Code, und Sie dürfen es ändern.</translation></message>
<message><source>Say what your code should do. An agent explores it, aims at what is still uncovered, and hands you the shortest way to each failure.</source>
    <translation>Sagen Sie, was Ihr Code tun soll. Ein Agent erkundet ihn, zielt auf das noch nicht Abgedeckte und zeigt Ihnen den kürzesten Weg zu jedem Fehlschlag.</translation></message>
<message><source>Open a folder</source>
    <translation>Ordner öffnen</translation></message>
<message><source>Tests that choose their next step</source>
    <translation>Tests, die ihren nächsten Schritt wählen</translation></message>
<message><source>Run</source>
    <translation>Ausführen</translation></message>
<message><source>Open %1</source>
    <translation>%1 öffnen</translation></message>
<message><source>Recent workspaces</source>
    <translation>Letzte Arbeitsbereiche</translation></message>
<message><source>Branches</source>
    <translation>Zweige</translation></message>
<message><source>%1 of %2 lines</source>
    <translation>%1 von %2 Zeilen</translation></message>
<message><source>%1 of %2 branches</source>
    <translation>%1 von %2 Zweigen</translation></message>
<message numerus="yes"><source>Never went on to line(s) %1</source>
    <translation><numerusform>Ging nie zu Zeile %1 weiter</numerusform><numerusform>Ging nie zu Zeilen %1 weiter</numerusform></translation></message>
<message numerus="yes"><source>%Ln branch(es) never taken</source>
    <translation><numerusform>%Ln Zweig nie genommen</numerusform><numerusform>%Ln Zweige nie genommen</numerusform></translation></message>
<message><source>Line %1 holds no code</source>
    <translation>Zeile %1 enthält keinen Code</translation></message>
<message><source>Line %1 never ran</source>
    <translation>Zeile %1 lief nie</translation></message>
<message><source>Line %1 ran %2 times</source>
    <translation>Zeile %1 lief %2-mal</translation></message>
<message><source>Line %1 ran</source>
    <translation>Zeile %1 lief</translation></message>
<message><source>No code has been measured yet</source>
    <translation>Noch kein Code gemessen</translation></message>
<message><source>Run an agent or a suite with coverage, or import an LCOV, Cobertura or JaCoCo report. C and C++ must be built with --coverage, and Python needs coverage.py.</source>
    <translation>Führen Sie einen Agenten oder eine Suite mit Abdeckung aus oder importieren Sie einen LCOV-, Cobertura- oder JaCoCo-Bericht. C und C++ müssen mit --coverage gebaut sein, Python braucht coverage.py.</translation></message>
<message><source>Find a file</source>
    <translation>Datei suchen</translation></message>
<message><source>File</source>
    <translation>Datei</translation></message>
<message><source>Covered by</source>
    <translation>Abgedeckt von</translation></message>
<message><source>Files</source>
    <translation>Dateien</translation></message>
<message><source>Next Gap in the Coverage</source>
    <translation>Nächste Lücke der Abdeckung</translation></message>
<message><source>Previous Gap in the Coverage</source>
    <translation>Vorige Lücke der Abdeckung</translation></message>
<message><source>The step by which this line had first run</source>
    <translation>Der Schritt, bis zu dem diese Zeile erstmals lief</translation></message>
<message><source>This run</source>
    <translation>Dieser Lauf</translation></message>
<message><source>All that is stored</source>
    <translation>Alles Gespeicherte</translation></message>
<message><source>It has changed since it was measured</source>
    <translation>Seit der Messung geändert</translation></message>
<message><source>The source is not here</source>
    <translation>Der Quelltext ist nicht hier</translation></message>
<message><source>%1 is not in this workspace, or is too large to show.</source>
    <translation>%1 liegt nicht in diesem Arbeitsbereich oder ist zu groß zum Anzeigen.</translation></message>
<message><source>Replay Evidence</source>
    <translation>Beleg abspielen</translation></message>
<message><source>Reasons</source>
    <translation>Gründe</translation></message>
<message><source>Messages</source>
    <translation>Nachrichten</translation></message>
<message><source>No message has been sent.</source>
    <translation>Es wurde keine Nachricht gesendet.</translation></message>
<message><source>Export “%1”…</source>
    <translation>„%1“ exportieren…</translation></message>
<message><source>Broadcasts</source>
    <translation>Rundrufe</translation></message>
<message><source>%1 of %2 ran</source>
    <translation>%1 von %2 liefen</translation></message>
<message><source>The team was stopped before it had checked everything.</source>
    <translation>Das Team wurde gestoppt, bevor es alles geprüft hatte.</translation></message>
<message><source>%1 is out of order. %2</source>
    <translation>%1 ist gestört. %2</translation></message>
<message><source>Regenerate in Design</source>
    <translation>Im Entwurf erneuern</translation></message>
<message><source>%1 found a fault: %2</source>
    <translation>%1 hat einen Defekt gefunden: %2</translation></message>
<message><source>Open in Design</source>
    <translation>Im Entwurf öffnen</translation></message>
<message><source>Replay its run</source>
    <translation>Seinen Lauf abspielen</translation></message>
<message><source>What</source>
    <translation>Was</translation></message>
<message><source>Why</source>
    <translation>Warum</translation></message>
<message><source>Sequence diagram</source>
    <translation>Sequenzdiagramm</translation></message>
<message><source>Message</source>
    <translation>Nachricht</translation></message>
<message><source>Team map</source>
    <translation>Teamkarte</translation></message>
<message><source>What if</source>
    <translation>Was wäre wenn</translation></message>
<message><source>Seconds of work, or a share such as 30%. Empty: no limit</source>
    <translation>Sekunden Arbeit oder ein Anteil wie 30%. Leer: keine Grenze</translation></message>
<message><source>From the workspace, with spaces between them</source>
    <translation>Vom Arbeitsbereich aus, mit Leerzeichen dazwischen</translation></message>
<message><source>Run Team</source>
    <translation>Team ausführen</translation></message>
<message><source>The team has not run yet</source>
    <translation>Das Team ist noch nicht gelaufen</translation></message>
<message><source>The agents of this workspace decide who runs, share a budget, and help each other reach their goals.</source>
    <translation>Die Agenten dieses Arbeitsbereichs entscheiden, wer läuft, teilen sich ein Budget und helfen einander, ihre Ziele zu erreichen.</translation></message>
<message><source>Stored runs</source>
    <translation>Gespeicherte Läufe</translation></message>
<message><source>Run the team</source>
    <translation>Team ausführen</translation></message>
<message><source>Try the example</source>
    <translation>Beispiel probieren</translation></message>
<message numerus="yes"><source>%Ln agent(s)</source>
    <translation><numerusform>%Ln Agent</numerusform><numerusform>%Ln Agenten</numerusform></translation></message>
<message><source>Overlap</source>
    <translation>Überlappung</translation></message>
<message><source>Record of help</source>
    <translation>Bisherige Hilfe</translation></message>
<message><source>Rank</source>
    <translation>Rang</translation></message>
<message><source>Idle</source>
    <translation>Ruhen</translation></message>
<message><source>Interact</source>
    <translation>Abstimmen</translation></message>
<message><source>Execute</source>
    <translation>Ausführen</translation></message>
<message><source>Bids</source>
    <translation>Bietet</translation></message>
<message><source>Does not run</source>
    <translation>Läuft nicht</translation></message>
<message><source>Asks</source>
    <translation>Bittet</translation></message>
<message><source>Does not ask</source>
    <translation>Bittet nicht</translation></message>
<message><source>Will help</source>
    <translation>Hilft</translation></message>
<message><source>Will not help</source>
    <translation>Hilft nicht</translation></message>
<message><source>Faults</source>
    <translation>Defekte</translation></message>
<message><source>Any faults?</source>
    <translation>Defekte?</translation></message>
<message><source>Any test data?</source>
    <translation>Testdaten?</translation></message>
<message><source>Delegation</source>
    <translation>Delegation</translation></message>
<message><source>Call for offers</source>
    <translation>Ausschreibung</translation></message>
<message><source>Chain</source>
    <translation>Kette</translation></message>
<message><source>Escalation</source>
    <translation>Eskalation</translation></message>
<message><source>Answer</source>
    <translation>Antwort</translation></message>
<message><source>Offer</source>
    <translation>Angebot</translation></message>
<message><source>Offer taken</source>
    <translation>Zuschlag</translation></message>
<message><source>Offer not taken</source>
    <translation>Kein Zuschlag</translation></message>
<message><source>Accepted</source>
    <translation>Angenommen</translation></message>
<message><source>Discarded</source>
    <translation>Verworfen</translation></message>
<message><source>Evidence</source>
    <translation>Beleg</translation></message>
<message><source>Cancelled</source>
    <translation>Abgebrochen</translation></message>
<message><source>Timed out</source>
    <translation>Zeit abgelaufen</translation></message>
<message><source>End of chain</source>
    <translation>Ende der Kette</translation></message>
<message><source>Answered</source>
    <translation>Beantwortet</translation></message>
<message><source>Fulfilled</source>
    <translation>Erfüllt</translation></message>
<message><source>Partly fulfilled</source>
    <translation>Teilweise erfüllt</translation></message>
<message><source>Declined</source>
    <translation>Abgelehnt</translation></message>
<message><source>Agents interact</source>
    <translation>Agenten stimmen sich ab</translation></message>
<message><source>Faults found</source>
    <translation>Gefundene Defekte</translation></message>
<message><source>Cost</source>
    <translation>Kosten</translation></message>
<message><source>Back to their own settings</source>
    <translation>Zurück zu ihren eigenen Werten</translation></message>
<message><source>Both lines meet the same made-up changes and faults, at the rates of the stored runs. No target runs, and no file changes.</source>
    <translation>Beide Linien treffen auf dieselben erdachten Änderungen und Defekte, so häufig wie in den gespeicherten Läufen. Kein Testobjekt läuft, keine Datei ändert sich.</translation></message>
<message><source>Goals reached, mean so far</source>
    <translation>Erreichte Ziele, bisheriges Mittel</translation></message>
<message><source>As it is</source>
    <translation>Wie es ist</translation></message>
<message><source>Span of time</source>
    <translation>Zeitspanne</translation></message>
<message><source>All runs</source>
    <translation>Alle Läufe</translation></message>
<message><source>%1 · p95 %2</source>
    <translation>%1 · p95 %2</translation></message>
<message><source>Commands by time</source>
    <translation>Befehle nach Zeit</translation></message>
<message><source>A small change takes about twelve runs to show</source>
    <translation>Eine kleine Änderung zeigt sich nach etwa zwölf Läufen</translation></message>
<message><source>%1 → %2, %3% sure</source>
    <translation>%1 → %2, zu %3 % sicher</translation></message>
<message><source>log x</source>
    <translation>log x</translation></message>
<message><source>Logarithmic x axis</source>
    <translation>Logarithmische x-Achse</translation></message>
<message><source>log y</source>
    <translation>log y</translation></message>
<message><source>Logarithmic time axis</source>
    <translation>Logarithmische Zeitachse</translation></message>
<message><source>&amp;Accept as Baseline</source>
    <translation>Als &amp;Basis übernehmen</translation></message>
<message><source>Take the latest times as the ones to hold later runs to</source>
    <translation>Die neuesten Zeiten als Maß für spätere Läufe übernehmen</translation></message>
<message><source>Run the agent</source>
    <translation>Agent ausführen</translation></message>
<message><source>Within the run</source>
    <translation>Im Lauf</translation></message>
<message><source>Distribution</source>
    <translation>Verteilung</translation></message>
<message><source>Across runs</source>
    <translation>Über Läufe</translation></message>
<message><source>Run the agent again, and each run adds its median here.</source>
    <translation>Führen Sie den Agenten erneut aus; jeder Lauf trägt hier seinen Median ein.</translation></message>
<message><source>Memory</source>
    <translation>Speicher</translation></message>
<message><source>A run notes the target's resident memory.</source>
    <translation>Ein Lauf notiert den belegten Speicher des Testobjekts.</translation></message>
<message><source>Plot against</source>
    <translation>Auftragen gegen</translation></message>
<message><source>What to plot the time against: the step, or any expression over the state</source>
    <translation>Wogegen die Zeit aufgetragen wird: den Schritt oder einen Ausdruck über den Zustand</translation></message>
<message><source>against</source>
    <translation>gegen</translation></message>
<message><source>Worst first</source>
    <translation>Schlechteste zuerst</translation></message>
<message><source>Click to replay step %1</source>
    <translation>Klicken, um Schritt %1 abzuspielen</translation></message>
<message><source>Click to open run %1</source>
    <translation>Klicken, um Lauf %1 zu öffnen</translation></message>
<message><source>Click to open cycle %1</source>
    <translation>Klicken, um Zyklus %1 zu öffnen</translation></message>
<message><source>Run to show</source>
    <translation>Gezeigter Lauf</translation></message>
<message><source>Run to compare with</source>
    <translation>Vergleichslauf</translation></message>
<message><source>Reading the times…</source>
    <translation>Zeiten werden gelesen…</translation></message>
<message><source>Nothing is timed yet</source>
    <translation>Noch nichts gemessen</translation></message>
<message><source>The times could not be read</source>
    <translation>Die Zeiten ließen sich nicht lesen</translation></message>
<message><source>Every run times every command. This page then shows what each time follows, and in which run it changed.</source>
    <translation>Jeder Lauf misst jeden Befehl. Diese Seite zeigt dann, wovon jede Zeit abhängt und in welchem Lauf sie sich geändert hat.</translation></message>
<message><source>Latest run</source>
    <translation>Neuester Lauf</translation></message>
<message><source>Compare with…</source>
    <translation>Vergleichen mit…</translation></message>
<message><source>Run %1 · %2</source>
    <translation>Lauf %1 · %2</translation></message>
<message numerus="yes"><source>%Ln call(s)</source>
    <translation><numerusform>%Ln Aufruf</numerusform><numerusform>%Ln Aufrufe</numerusform></translation></message>
<message><source>Run %1 is the new baseline. To undo that, take its tag “%2” off in History.</source>
    <translation>Lauf %1 ist die neue Basis. Um das rückgängig zu machen, entfernen Sie im Verlauf sein Schlagwort „%2“.</translation></message>
<message><source>Expected</source>
    <translation>Erwartet</translation></message>
<message><source>Reports, oldest first</source>
    <translation>Berichte, älteste zuerst</translation></message>
<message><source>%1 by creep</source>
    <translation>%1, schleichend</translation></message>
<message><source>%1, accepted</source>
    <translation>%1, übernommen</translation></message>
<message><source>%1, machine</source>
    <translation>%1, Rechner</translation></message>
<message><source>Time of a call</source>
    <translation>Dauer eines Aufrufs</translation></message>
<message><source>Fit</source>
    <translation>Ausgleich</translation></message>
<message><source>Limit</source>
    <translation>Grenze</translation></message>
<message><source>Median</source>
    <translation>Median</translation></message>
<message><source>p95</source>
    <translation>p95</translation></message>
<message><source>Resident</source>
    <translation>Belegt</translation></message>
<message><source>follows neither the state nor the step, and is no slower than it used to be</source>
    <translation>folgt weder dem Zustand noch dem Schritt und ist nicht langsamer als früher</translation></message>
<message numerus="yes"><source>is a test, timed in %Ln cycle(s)</source>
    <translation><numerusform>ist ein Test, gemessen in %Ln Zyklus</numerusform><numerusform>ist ein Test, gemessen in %Ln Zyklen</numerusform></translation></message>
<message><source>from %1, on %2</source>
    <translation>aus %1, auf %2</translation></message>
<message><source>Degraded</source>
    <translation>Verschlechtert</translation></message>
<message><source>Slower</source>
    <translation>Langsamer</translation></message>
<message><source>Drifts</source>
    <translation>Driftet</translation></message>
<message><source>Grows</source>
    <translation>Wächst</translation></message>
<message><source>Steady</source>
    <translation>Stabil</translation></message>
<message><source>takes %1% longer than it used to</source>
    <translation>dauert %1 % länger als früher</translation></message>
<message><source>takes %1 times as long as it used to</source>
    <translation>braucht %1-mal so lange wie früher</translation></message>
<message><source>has no stored run to be compared with</source>
    <translation>hat keinen gespeicherten Lauf zum Vergleich</translation></message>
<message><source>has too few samples, or too few earlier runs, to judge</source>
    <translation>hat zu wenige Messwerte oder frühere Läufe für ein Urteil</translation></message>
<message><source>%1 states, depth %2</source>
    <translation>%1 Zustände, Tiefe %2</translation></message>
<message><source>The model holds, and the code kept to it wherever it was tried.</source>
    <translation>Das Modell hält, und der Code hielt sich daran, wo immer er probiert wurde.</translation></message>
<message><source>The search was stopped.</source>
    <translation>Die Suche wurde gestoppt.</translation></message>
<message><source>Nothing was found within the scope and the time that you set.</source>
    <translation>Im Umfang und in der Zeit, die Sie gesetzt haben, wurde nichts gefunden.</translation></message>
<message><source>Issues</source>
    <translation>Befunde</translation></message>
<message><source>Issue</source>
    <translation>Befund</translation></message>
<message><source>Code</source>
    <translation>Code</translation></message>
<message><source>Whole model</source>
    <translation>Ganzes Modell</translation></message>
<message><source>Counterexample</source>
    <translation>Gegenbeispiel</translation></message>
<message><source>Choose an issue, in the column of a check that found it.</source>
    <translation>Wählen Sie einen Befund, in der Spalte einer Prüfung, die ihn fand.</translation></message>
<message><source>The agent chooses its steps, as in a run.</source>
    <translation>Der Agent wählt seine Schritte, wie in einem Lauf.</translation></message>
<message><source>Every sequence within the scope, against the target.</source>
    <translation>Jede Folge im Umfang, gegen das Testobjekt.</translation></message>
<message><source>The same sequences, without the target.</source>
    <translation>Dieselben Folgen, ohne das Testobjekt.</translation></message>
<message><source>Every state, at any depth.</source>
    <translation>Jeder Zustand, in jeder Tiefe.</translation></message>
<message><source>Chosen or every sequence</source>
    <translation>Gewählte oder alle Folgen</translation></message>
<message><source>Code or model</source>
    <translation>Code oder Modell</translation></message>
<message><source>Within or beyond the scope</source>
    <translation>Im Umfang oder darüber</translation></message>
<message><source>Shows whether the tests are too weak, or the scope too small.</source>
    <translation>Zeigt, ob die Tests zu schwach sind oder der Umfang zu klein ist.</translation></message>
<message><source>Shows whether the model and the code differ.</source>
    <translation>Zeigt, ob Modell und Code abweichen.</translation></message>
<message><source>Shows whether the scope misses something.</source>
    <translation>Zeigt, ob dem Umfang etwas entgeht.</translation></message>
<message><source>From testing to proof</source>
    <translation>Vom Test zum Beweis</translation></message>
<message><source>Press F5 to make the four checks, and compare each with the next.</source>
    <translation>F5 macht die vier Prüfungen und vergleicht jede mit der nächsten.</translation></message>
<message><source>Done</source>
    <translation>Fertig</translation></message>
<message><source>Searching</source>
    <translation>Sucht</translation></message>
<message><source>Shift+F5 stops, and keeps what was found.</source>
    <translation>Umschalt+F5 stoppt und behält das Gefundene.</translation></message>
<message><source>Cannot be searched</source>
    <translation>Nicht durchsuchbar</translation></message>
<message><source>Not made</source>
    <translation>Nicht gemacht</translation></message>
<message><source>Every assertion needs the target.</source>
    <translation>Jede Zusicherung braucht das Testobjekt.</translation></message>
<message><source>The search was complete.</source>
    <translation>Die Suche war vollständig.</translation></message>
<message numerus="yes"><source>%Ln issue(s)</source>
    <translation><numerusform>%Ln Befund</numerusform><numerusform>%Ln Befunde</numerusform></translation></message>
<message><source>No issue</source>
    <translation>Kein Befund</translation></message>
<message><source>Neither finds what the other misses.</source>
    <translation>Keine findet, was der anderen entgeht.</translation></message>
<message><source>with the shortest way that each check found</source>
    <translation>mit dem kürzesten Weg, den jede Prüfung fand</translation></message>
<message><source>Fitness by generation</source>
    <translation>Fitness je Generation</translation></message>
<message><source>Pareto front</source>
    <translation>Pareto-Front</translation></message>
<message><source>Hardest tests</source>
    <translation>Härteste Tests</translation></message>
<message><source>Qualities</source>
    <translation>Qualitäten</translation></message>
<message><source>Choose one of the hardest tests.</source>
    <translation>Wählen Sie einen der härtesten Tests.</translation></message>
<message><source>They are listed here when a search ends.</source>
    <translation>Sie erscheinen hier, wenn eine Suche endet.</translation></message>
<message><source>Nothing searched yet</source>
    <translation>Noch nichts durchsucht</translation></message>
<message><source>Press F5 to start.</source>
    <translation>F5 startet.</translation></message>
<message><source>Export the Chart…</source>
    <translation>Diagramm exportieren…</translation></message>
<message><source>All tests</source>
    <translation>Alle Tests</translation></message>
<message><source>Evolve the hardest tests</source>
    <translation>Die härtesten Tests züchten</translation></message>
<message><source>Breeds the environments and sequences that drive the agent's qualities furthest.</source>
    <translation>Züchtet die Umgebungen und Folgen, die die Qualitäten des Agenten am weitesten treiben.</translation></message>
<message><source>In Design, give the agent a goal to maximize or minimize, or try the cleaning robot example.</source>
    <translation>Geben Sie dem Agenten im Entwurf ein Ziel zum Maximieren oder Minimieren, oder probieren Sie das Beispiel mit dem Putzroboter.</translation></message>
<message><source>No test failed. Click a point to open it in Replay.</source>
    <translation>Kein Test schlug fehl. Ein Klick auf einen Punkt öffnet ihn im Replay.</translation></message>
<message><source>tests</source>
    <translation>Tests</translation></message>
<message><source>time</source>
    <translation>Zeit</translation></message>
<message><source>Mean</source>
    <translation>Mittel</translation></message>
<message><source>Best so far</source>
    <translation>Bisher bester</translation></message>
<message><source>higher is harder</source>
    <translation>höher ist härter</translation></message>
<message><source>lower is harder</source>
    <translation>niedriger ist härter</translation></message>
<message><source>Generation</source>
    <translation>Generation</translation></message>
<message><source>Tried</source>
    <translation>Probiert</translation></message>
<message><source>Hardest</source>
    <translation>Härteste</translation></message>
<message><source>Click to open test %1 in Replay</source>
    <translation>Klicken, um Test %1 im Replay zu öffnen</translation></message>
<message><source>Shrunk failure</source>
    <translation>Verkürzter Fehlschlag</translation></message>
<message><source>Test %1</source>
    <translation>Test %1</translation></message>
<message numerus="yes"><source>The shortest way to a failure has %Ln step(s).</source>
    <translation><numerusform>Der kürzeste Weg zu einem Fehlschlag hat %Ln Schritt.</numerusform><numerusform>Der kürzeste Weg zu einem Fehlschlag hat %Ln Schritte.</numerusform></translation></message>
<message><source>The search was complete, and nothing failed.</source>
    <translation>Die Suche war vollständig, und nichts schlug fehl.</translation></message>
<message><source>Nothing fails in the model. What needs the target was not checked.</source>
    <translation>Im Modell schlägt nichts fehl. Was das Testobjekt braucht, wurde nicht geprüft.</translation></message>
<message><source>Properties</source>
    <translation>Eigenschaften</translation></message>
<message><source>Result</source>
    <translation>Ergebnis</translation></message>
<message><source>Kind</source>
    <translation>Art</translation></message>
<message><source>Property</source>
    <translation>Eigenschaft</translation></message>
<message><source>New states by depth</source>
    <translation>Neue Zustände je Tiefe</translation></message>
<message><source>Choose a property that is violated, a goal or a dead end.</source>
    <translation>Wählen Sie eine verletzte Eigenschaft, ein Ziel oder eine Sackgasse.</translation></message>
<message><source>Steps from the reset</source>
    <translation>Schritte ab dem Reset</translation></message>
<message><source>Check the model</source>
    <translation>Modell prüfen</translation></message>
<message><source>Enumerate on the code</source>
    <translation>Am Code aufzählen</translation></message>
<message><source>Visits every state that the agent's model can reach. It starts no target.</source>
    <translation>Besucht jeden Zustand, den das Modell des Agenten erreichen kann. Startet kein Testobjekt.</translation></message>
<message><source>Runs every sequence of commands against the target. With no depth, it leaves out those that reach a known state.</source>
    <translation>Führt jede Folge von Befehlen am Testobjekt aus. Ohne Tiefe lässt es die aus, die einen bekannten Zustand erreichen.</translation></message>
<message><source>states</source>
    <translation>Zustände</translation></message>
<message><source>transitions</source>
    <translation>Übergänge</translation></message>
<message><source>depth</source>
    <translation>Tiefe</translation></message>
<message><source>memory</source>
    <translation>Speicher</translation></message>
<message><source>first failure</source>
    <translation>erster Fehlschlag</translation></message>
<message><source>Needs the target</source>
    <translation>Braucht Testobjekt</translation></message>
<message><source>Not broken</source>
    <translation>Nicht verletzt</translation></message>
<message><source>Invariant</source>
    <translation>Invariante</translation></message>
<message><source>Commitment</source>
    <translation>Zusage</translation></message>
<message><source>Out of reach</source>
    <translation>Unerreichbar</translation></message>
<message><source>Not reached</source>
    <translation>Nicht erreicht</translation></message>
<message><source>Found</source>
    <translation>Gefunden</translation></message>
<message><source>Never enabled</source>
    <translation>Nie freigegeben</translation></message>
<message><source>Shortest way</source>
    <translation>Kürzester Weg</translation></message>
<message><source>Keep going</source>
    <translation>Weitermachen</translation></message>
<message><source>Every sequence</source>
    <translation>Jede Folge</translation></message>
<message><source>NSGA-II</source>
    <translation>NSGA-II</translation></message>
<message><source>Population</source>
    <translation>Population</translation></message>
<message><source>Depth</source>
    <translation>Tiefe</translation></message>
<message><source>Seconds</source>
    <translation>Sekunden</translation></message>
<message><source>Megabytes</source>
    <translation>Megabyte</translation></message>
<message><source>Scope in steps</source>
    <translation>Umfang in Schritten</translation></message>
<message><source>Test steps</source>
    <translation>Testschritte</translation></message>
<message><source>Seconds a check</source>
    <translation>Sekunden je Prüfung</translation></message>
<message><source>Go on after a failure, and collect those that differ</source>
    <translation>Nach einem Fehlschlag weitermachen und verschiedene sammeln</translation></message>
<message><source>Go on even from a state that was seen before, in case the code remembers more than the agent</source>
    <translation>Auch von einem schon gesehenen Zustand aus weitermachen, falls sich der Code mehr merkt als der Agent</translation></message>
<message><source>Other values for this page alone. The agent's file stays as it is.</source>
    <translation>Andere Werte, nur für diese Seite. Die Datei des Agenten bleibt unverändert.</translation></message>
<message><source>Holds</source>
    <translation>Gilt</translation></message>
<message><source>Violated</source>
    <translation>Verletzt</translation></message>
<message><source>What to do</source>
    <translation>Was zu tun ist</translation></message>
<message><source>Bridge</source>
    <translation>Brücke</translation></message>
<message><source>Evolve</source>
    <translation>Evolution</translation></message>
<message><source>Export as Promela…</source>
    <translation>Als Promela exportieren…</translation></message>
<message><source>Export as DOT…</source>
    <translation>Als DOT exportieren…</translation></message>
<message><source>Try every sequence, or breed the hardest</source>
    <translation>Jede Folge probieren oder die härtesten züchten</translation></message>
<message><source>Choose an agent above, or open the BDI example or the cleaning robot.</source>
    <translation>Wählen Sie oben einen Agenten oder öffnen Sie das BDI-Beispiel oder den Putzroboter.</translation></message>
<message><source>Show the examples</source>
    <translation>Beispiele zeigen</translation></message>
<message><source>Choose an agent</source>
    <translation>Agent wählen</translation></message>
<message><source>Show in Design</source>
    <translation>Im Entwurf zeigen</translation></message>
<message><source>Start Evolving</source>
    <translation>Evolution starten</translation></message>
<message><source>Start Verifying</source>
    <translation>Verifikation starten</translation></message>
<message><source>No steps to show</source>
    <translation>Keine Schritte zu zeigen</translation></message>
<message><source>Plot</source>
    <translation>Diagramm</translation></message>
<message><source>d MMM</source><comment>date format</comment>
    <translation>d. MMM</translation></message>
<message><source>Bookmark This Step</source>
    <translation>Lesezeichen an diesem Schritt</translation></message>
<message><source>Write a Note on This Step</source>
    <translation>Notiz zu diesem Schritt schreiben</translation></message>
<message><source>Note</source>
    <translation>Notiz</translation></message>
<message><source>Pick a step to note</source>
    <translation>Schritt für die Notiz wählen</translation></message>
<message><source>A note on step %1</source>
    <translation>Eine Notiz zu Schritt %1</translation></message>
<message><source>Pair heat map</source>
    <translation>Heatmap der Paare</translation></message>
<message><source>Cannot happen: no reachable state allows it</source>
    <translation>Unmöglich: Kein erreichbarer Zustand erlaubt es</translation></message>
<message><source>Never seen</source>
    <translation>Nie gesehen</translation></message>
<message><source>Before: %1. After: %2.</source>
    <translation>Vorher: %1. Nachher: %2.</translation></message>
<message><source>Ran once, at step %1</source>
    <translation>Lief einmal, in Schritt %1</translation></message>
<message><source>Ran %1 times, first at step %2 and last at step %3</source>
    <translation>Lief %1-mal, zuerst in Schritt %2 und zuletzt in Schritt %3</translation></message>
<message><source>%1, then %2</source>
    <translation>%1, dann %2</translation></message>
<message><source>lost</source>
    <translation>verloren</translation></message>
<message><source>new</source>
    <translation>neu</translation></message>
<message><source>then … (scroll to zoom)</source>
    <translation>dann … (Mausrad zoomt)</translation></message>
<message><source>first …</source>
    <translation>erst …</translation></message>
<message><source>rarer</source>
    <translation>seltener</translation></message>
<message><source>more common</source>
    <translation>häufiger</translation></message>
<message><source>never seen</source>
    <translation>nie gesehen</translation></message>
<message><source>infeasible</source>
    <translation>unmöglich</translation></message>
<message><source>%1
was %2</source>
    <translation>%1
war %2</translation></message>
<message><source>not shown</source>
    <translation>nicht gezeigt</translation></message>
</context>
</TS>
