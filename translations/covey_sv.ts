<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv" sourcelanguage="en">
<context><name>Data</name>
<message><source>HTTP service</source>
    <translation>HTTP-tjänst</translation></message>
<message><source>Sends requests to one server, which Covey can start and stop.</source>
    <translation>Skickar anrop till en server, som Covey kan starta och stoppa.</translation></message>
<message><source>Base URL</source>
    <translation>Bas-URL</translation></message>
<message><source>Every request goes here and nowhere else. ${port} is a free port for a server that Covey starts.</source>
    <translation>Varje anrop går hit och ingen annanstans. ${port} är en ledig port för en server som Covey startar.</translation></message>
<message><source>Headers</source>
    <translation>Huvuden</translation></message>
<message><source>Sent with every request.</source>
    <translation>Skickas med varje anrop.</translation></message>
<message><source>Start command</source>
    <translation>Startkommando</translation></message>
<message><source>The server and its arguments, one each, which may hold ${port}. Leave it out if the server is running.</source>
    <translation>Servern och dess argument, ett i taget, som får innehålla ${port}. Utelämna om servern redan körs.</translation></message>
<message><source>Ready path</source>
    <translation>Redo-sökväg</translation></message>
<message><source>A path that answers with a status below 500 once the server is up.</source>
    <translation>En sökväg som svarar med en status under 500 när servern är igång.</translation></message>
<message><source>Restart</source>
    <translation>Omstart</translation></message>
<message><source>Whether one server lasts the run, or each episode has a fresh one.</source>
    <translation>Om en server varar hela körningen, eller varje episod får en ny.</translation></message>
<message><source>C or C++ library</source>
    <translation>C- eller C++-bibliotek</translation></message>
<message><source>Calls the functions of a shared library, or the classes that it exposes with covey/target.hpp.</source>
    <translation>Anropar funktionerna i ett delat bibliotek, eller klasserna som det visar med covey/target.hpp.</translation></message>
<message><source>Library</source>
    <translation>Bibliotek</translation></message>
<message><source>A path, or a name without a slash for the system's loader to find.</source>
    <translation>En sökväg, eller ett namn utan snedstreck som systemets laddare söker efter.</translation></message>
<message><source>Sources</source>
    <translation>Källfiler</translation></message>
<message><source>C and C++ files for Covey to compile, in place of a library.</source>
    <translation>C- och C++-filer som Covey kompilerar, i stället för ett bibliotek.</translation></message>
<message><source>Compiler flags</source>
    <translation>Kompilatorflaggor</translation></message>
<message><source>For every source, one word each.</source>
    <translation>För varje källfil, ett ord var.</translation></message>
<message><source>Linker flags</source>
    <translation>Länkarflaggor</translation></message>
<message><source>What the sources are linked with, one word each.</source>
    <translation>Det som källfilerna länkas med, ett ord var.</translation></message>
<message><source>Sanitizers</source>
    <translation>Sanitizers</translation></message>
<message><source>Compiles the sources with checks for memory errors and undefined behaviour.</source>
    <translation>Kompilerar källfilerna med kontroller av minnesfel och odefinierat beteende.</translation></message>
<message><source>Feedback</source>
    <translation>Återkoppling</translation></message>
<message><source>Compiles the sources with hooks, so that exploring can steer by their edges and comparisons.</source>
    <translation>Kompilerar källfilerna med krokar, så att utforskningen kan styra efter deras kanter och jämförelser.</translation></message>
<message><source>Compile commands</source>
    <translation>Kompileringskommandon</translation></message>
<message><source>The file that has each source's flags, if not the nearest compile_commands.json.</source>
    <translation>Filen med varje källfils flaggor, om det inte är närmaste compile_commands.json.</translation></message>
<message><source>Leaks</source>
    <translation>Läckor</translation></message>
<message><source>What fails an episode: memory that nobody can free any more, or all that is unfreed. By default lost for sanitized sources, and else ignored.</source>
    <translation>Vad som fäller en episod: minne som ingen längre kan frigöra, eller allt som inte är frigjort. Standard är lost för källor med sanitizer, annars ignored.</translation></message>
<message><source>Allocation failure</source>
    <translation>Misslyckad allokering</translation></message>
<message><source>Lets commands call sut.fail_allocation(n).</source>
    <translation>Låter kommandon anropa sut.fail_allocation(n).</translation></message>
<message><source>Functions</source>
    <translation>Funktioner</translation></message>
<message><source>C prototypes, one each. Mark a parameter that the function fills with out or inout.</source>
    <translation>C-prototyper, en i taget. Märk en parameter som funktionen fyller med out eller inout.</translation></message>
<message><source>Types</source>
    <translation>Typer</translation></message>
<message><source>The typedefs, enums and structs that the prototypes use, as C text.</source>
    <translation>De typedef, enum och struct som prototyperna använder, som C-text.</translation></message>
<message><source>Node.js module</source>
    <translation>Node.js-modul</translation></message>
<message><source>Loads a CommonJS or ES module into your own Node.js and calls it. Promises are awaited.</source>
    <translation>Läser in en CommonJS- eller ES-modul i din egen Node.js och anropar den. Promises inväntas.</translation></message>
<message><source>Module</source>
    <translation>Modul</translation></message>
<message><source>A package that is installed beside the agent or above it, or the path of a file.</source>
    <translation>Ett paket som är installerat bredvid eller ovanför agenten, eller sökvägen till en fil.</translation></message>
<message><source>Interpreter</source>
    <translation>Tolk</translation></message>
<message><source>Node.js 18 or later.</source>
    <translation>Node.js 18 eller senare.</translation></message>
<message><source>Lets exploring draw the numbers and texts that are written in the module's source.</source>
    <translation>Låter utforskningen dra de tal och texter som står i modulens källkod.</translation></message>
<message><source>Any program</source>
    <translation>Valfritt program</translation></message>
<message><source>Starts a program, in any language, that answers Covey's calls in JSON lines.</source>
    <translation>Startar ett program, i valfritt språk, som svarar på Coveys anrop med JSON-rader.</translation></message>
<message><source>Command</source>
    <translation>Kommando</translation></message>
<message><source>The program and its arguments, one each. No shell reads them.</source>
    <translation>Programmet och dess argument, ett i taget. Inget skal läser dem.</translation></message>
<message><source>Python module</source>
    <translation>Python-modul</translation></message>
<message><source>Imports a module into your own interpreter and calls it.</source>
    <translation>Importerar en modul i din egen tolk och anropar den.</translation></message>
<message><source>A name to import, or the path of a file or a package.</source>
    <translation>Ett namn att importera, eller sökvägen till en fil eller ett paket.</translation></message>
<message><source>Python 3.10 or later. Name that of a virtual environment to use its packages.</source>
    <translation>Python 3.10 eller senare. Ange en virtuell miljös tolk för att använda dess paket.</translation></message>
<message><source>Lets exploring steer by the literals, branches and comparisons of the module's source.</source>
    <translation>Låter utforskningen styra efter literaler, grenar och jämförelser i modulens källkod.</translation></message>
<message><source>Command-line programs</source>
    <translation>Kommandoradsprogram</translation></message>
<message><source>Runs programs, and reads and writes files, in a fresh folder for each episode.</source>
    <translation>Kör program, och läser och skriver filer, i en ny mapp för varje episod.</translation></message>
<message><source>Existing test suite</source>
    <translation>Befintlig testsvit</translation></message>
<message><source>Runs the tests that you already have, one at a time, and records each one's verdict and time.</source>
    <translation>Kör testerna som du redan har, ett i taget, och noterar varje tests utslag och tid.</translation></message>
<message><source>Framework</source>
    <translation>Ramverk</translation></message>
<message><source>What the tests are written for.</source>
    <translation>Vad testerna är skrivna för.</translation></message>
<message><source>Path</source>
    <translation>Sökväg</translation></message>
<message><source>The build folder, test program or test folder.</source>
    <translation>Byggmappen, testprogrammet eller testmappen.</translation></message>
<message><source>Arguments</source>
    <translation>Argument</translation></message>
<message><source>Given to the runner, both to list tests and to run them.</source>
    <translation>Ges till testköraren, både för att lista tester och för att köra dem.</translation></message>
<message><source>For pytest: the Python that has it. Without this, the pytest on the PATH is used.</source>
    <translation>För pytest: den Python som har det. Annars används pytest i PATH.</translation></message>
<message><source>Time limit</source>
    <translation>Tidsgräns</translation></message>
<message><source>Seconds that one call may take before it counts as a hang.</source>
    <translation>Sekunder som ett anrop får ta innan det räknas som en hängning.</translation></message>
<message><source>Environment</source>
    <translation>Miljö</translation></message>
<message><source>Variables to set for the target.</source>
    <translation>Variabler att sätta för testobjektet.</translation></message>
<message><source>Working folder</source>
    <translation>Arbetsmapp</translation></message>
<message><source>Where the target runs, if not in the agent's folder.</source>
    <translation>Var testobjektet körs, om inte i agentens mapp.</translation></message>
<message><source>Exclusive</source>
    <translation>Exklusivt</translation></message>
<message><source>The target cannot run twice at once, so a run has one worker however many are asked for.</source>
    <translation>Målet kan inte köras två gånger samtidigt, så en körning har en arbetare hur många som än begärs.</translation></message>
<message><source>Confined</source>
    <translation>Avskärmad</translation></message>
<message><source>Runs in a scratch folder and home, and can write nowhere else. By default only a draft does.</source>
    <translation>Körs i en tillfällig mapp med egen hemkatalog och kan inte skriva någon annanstans. Som standard gäller det bara utkast.</translation></message>
<message><source>A belief-desire-intention agent leaves a burning building. Verify it as it is, and then with faulty=true.</source>
    <translation>En belief-desire-intention-agent lämnar en brinnande byggnad. Verifiera den som den är, och sedan med faulty=true.</translation></message>
<message><source>An airport's cleaning robot. Evolve the luggage and litter that make it wasteful, or strand it with a flat battery.</source>
    <translation>En flygplats städrobot. Utveckla det bagage och skräp som gör den slösaktig, eller strandar den med tomt batteri.</translation></message>
<message><source>The cleaning robot, in airports generated from a metamodel. It hits something only when three things coincide.</source>
    <translation>Städroboten, på flygplatser som genereras ur en metamodell. Den kör på något bara när tre saker sammanfaller.</translation></message>
<message><source>Python's bounded deque behaves like a list at both ends, and drops from the far end when it is full.</source>
    <translation>Pythons begränsade deque beter sig som en lista i båda ändar, och släpper från bortre änden när den är full.</translation></message>
<message><source>Python's OrderedDict, used as a cache, always evicts the entry that has waited longest.</source>
    <translation>Pythons OrderedDict, använd som cache, kastar alltid ut posten som har väntat längst.</translation></message>
<message><source>Python's list.pop(0) slows as the list grows, and deque.popleft() does not. Run it, then open Timing.</source>
    <translation>Pythons list.pop(0) blir långsammare när listan växer, men inte deque.popleft(). Kör, och öppna sedan Tider.</translation></message>
<message><source>Your system's SQLite, through its C API, keeps or undoes a ledger's entries just as transactions and nested savepoints say.</source>
    <translation>Systemets SQLite behåller eller ångrar, via sitt C-API, bokföringsposter precis som transaktioner och sparpunkter säger.</translation></message>
<message><source>One SQLite query, with and without its index, as the table grows. Run it, then open Timing.</source>
    <translation>En SQLite-fråga, med och utan index, medan tabellen växer. Kör, och öppna sedan Tider.</translation></message>
<message><source>A C stack with a deliberate fault, 15 steps deep. Watch the agent find it and shrink the way there.</source>
    <translation>En C-stack med en avsiktlig defekt, 15 steg djupt. Se agenten hitta den och krympa vägen dit.</translation></message>
<message><source>Whether the field is there.</source>
    <translation>Om fältet finns.</translation></message>
<message><source>Whether the test holds for every item, or every key of a map.</source>
    <translation>Om testet gäller för varje element, eller varje nyckel i en map.</translation></message>
<message><source>Whether the test holds for some item.</source>
    <translation>Om testet gäller för något element.</translation></message>
<message><source>Whether the test holds for exactly one item.</source>
    <translation>Om testet gäller för exakt ett element.</translation></message>
<message><source>The items for which the test holds.</source>
    <translation>Elementen som testet gäller för.</translation></message>
<message><source>A value for each item, or for each that passes the test.</source>
    <translation>Ett värde för varje element, eller för varje som klarar testet.</translation></message>
<message><source>The items in the order of their keys.</source>
    <translation>Elementen i sina nycklars ordning.</translation></message>
<message><source>Starts acc at start, and sets it to next for each item.</source>
    <translation>Börjar acc på start, och sätter det till next för varje element.</translation></message>
<message><source>The same keys with new values.</source>
    <translation>Samma nycklar med nya värden.</translation></message>
<message><source>The body, in which the name stands for the value.</source>
    <translation>Kroppen, där namnet står för värdet.</translation></message>
<message><source>An int from low to high, both included.</source>
    <translation>En int från low till och med high.</translation></message>
<message><source>A double from low to high.</source>
    <translation>En double från low till high.</translation></message>
<message><source>True or false.</source>
    <translation>Sant eller falskt.</translation></message>
<message><source>One of the items.</source>
    <translation>Ett av elementen.</translation></message>
<message><source>A string of min to max characters.</source>
    <translation>En sträng med min till max tecken.</translation></message>
<message><source>From min to max bytes.</source>
    <translation>Från min till max byte.</translation></message>
<message><source>A list of min to max items, each evaluated anew.</source>
    <translation>En lista med min till max element, vart och ett beräknat på nytt.</translation></message>
<message><source>Data that fits a JSON Schema or an Ecore metamodel.</source>
    <translation>Data som passar ett JSON Schema eller en Ecore-metamodell.</translation></message>
<message><source>Catches what the target throws: gives ok, value, error and message.</source>
    <translation>Fångar det som testobjektet kastar: ger ok, value, error och message.</translation></message>
<message><source>Copies a handle out as plain data.</source>
    <translation>Kopierar ut ett handtag som vanliga data.</translation></message>
<message><source>A handle of plain data, so that changes in place can be seen.</source>
    <translation>Ett handtag till vanliga data, så att ändringar på plats syns.</translation></message>
<message><source>A built-in of the target's language.</source>
    <translation>Ett inbyggt namn i testobjektets språk.</translation></message>
<message><source>A function, written in the target's language.</source>
    <translation>En funktion, skriven i testobjektets språk.</translation></message>
<message><source>A function that notes its arguments in .calls.</source>
    <translation>En funktion som noterar sina argument i .calls.</translation></message>
<message><source>As the last argument of a Python call: keyword arguments.</source>
    <translation>Som sista argument i ett Python-anrop: nyckelordsargument.</translation></message>
<message><source>Memory to pass to C; data() reads it back.</source>
    <translation>Minne att skicka till C; data() läser tillbaka det.</translation></message>
<message><source>Puts the agent out of order unless the test holds.</source>
    <translation>Sätter agenten ur funktion om testet inte gäller.</translation></message>
<message><source>Notes a number for the assertions in afterwards.</source>
    <translation>Noterar ett tal för påståendena i afterwards.</translation></message>
<message><source>An environment variable, or null. Its value is hidden in all that is stored.</source>
    <translation>En miljövariabel, eller null. Värdet döljs i allt som lagras.</translation></message>
<message><source>Waits for so many milliseconds.</source>
    <translation>Väntar så många millisekunder.</translation></message>
<message><source>In afterwards: the times of a command's steps.</source>
    <translation>I afterwards: tiderna för ett kommandos steg.</translation></message>
<message><source>In afterwards: the numbers given to observe().</source>
    <translation>I afterwards: talen som gavs till observe().</translation></message>
<message><source>In afterwards: how often a command ran.</source>
    <translation>I afterwards: hur ofta ett kommando kördes.</translation></message>
<message><source>Draws</source>
    <translation>Dragningar</translation></message>
<message><source>The target</source>
    <translation>Testobjektet</translation></message>
<message><source>Macros</source>
    <translation>Makron</translation></message>
<message><source>The items of a list, map or handle; the characters of a string; bytes.</source>
    <translation>Elementen i en lista, en map eller ett handtag; tecknen i en sträng; byte.</translation></message>
<message><source>How many items or characters it has.</source>
    <translation>Hur många element eller tecken det har.</translation></message>
<message><source>The first item.</source>
    <translation>Det första elementet.</translation></message>
<message><source>The last item.</source>
    <translation>Det sista elementet.</translation></message>
<message><source>The items from one index up to but not including another.</source>
    <translation>Elementen från ett index fram till, men inte med, ett annat.</translation></message>
<message><source>A list or a string backwards.</source>
    <translation>En lista eller en sträng baklänges.</translation></message>
<message><source>The items in ascending order.</source>
    <translation>Elementen i stigande ordning.</translation></message>
<message><source>The first of each group of equal items.</source>
    <translation>Det första i varje grupp av lika element.</translation></message>
<message><source>With the items of inner lists in their place.</source>
    <translation>Med de inre listornas element i deras ställe.</translation></message>
<message><source>Where an item or a substring first is, or -1. Only a string takes from.</source>
    <translation>Var ett element eller en delsträng först finns, eller -1. Bara en sträng tar from.</translation></message>
<message><source>A list without any equal item, or a map without that key.</source>
    <translation>En lista utan något lika element, eller en map utan den nyckeln.</translation></message>
<message><source>The items added up; 0 if there are none.</source>
    <translation>Elementens summa; 0 om det inte finns några.</translation></message>
<message><source>The ints from 0 up to but not including n.</source>
    <translation>Heltalen från 0 fram till, men inte med, n.</translation></message>
<message><source>The keys, in the order of insertion.</source>
    <translation>Nycklarna, i insättningsordning.</translation></message>
<message><source>The values, in the order of insertion.</source>
    <translation>Värdena, i insättningsordning.</translation></message>
<message><source>Lists and maps</source>
    <translation>Listor och mappar (map)</translation></message>
<message><source>A number cut toward zero, a decimal string read, or a timestamp's seconds.</source>
    <translation>Ett tal avkortat mot noll, en inläst decimalsträng, eller en tidsstämpels sekunder.</translation></message>
<message><source>A number or a decimal string as an unsigned integer.</source>
    <translation>Ett tal eller en decimalsträng som heltal utan tecken.</translation></message>
<message><source>A number or a string as a double.</source>
    <translation>Ett tal eller en sträng som double.</translation></message>
<message><source>Reads 'true' or 'false'.</source>
    <translation>Läser ”true” eller ”false”.</translation></message>
<message><source>A number, bool or time as text; bytes read as UTF-8.</source>
    <translation>Ett tal, en bool eller en tid som text; byte läses som UTF-8.</translation></message>
<message><source>A string's UTF-8.</source>
    <translation>En strängs UTF-8.</translation></message>
<message><source>Its type, to compare with int, string, list...</source>
    <translation>Dess typ, att jämföra med int, string, list …</translation></message>
<message><source>The value itself.</source>
    <translation>Värdet självt.</translation></message>
<message><source>Conversions</source>
    <translation>Omvandlingar</translation></message>
<message><source>The greatest of some numbers, or of a list.</source>
    <translation>Det största av några tal, eller i en lista.</translation></message>
<message><source>The least of some numbers, or of a list.</source>
    <translation>Det minsta av några tal, eller i en lista.</translation></message>
<message><source>Without its sign.</source>
    <translation>Utan tecken.</translation></message>
<message><source>-1, 0 or 1.</source>
    <translation>-1, 0 eller 1.</translation></message>
<message><source>The square root, as a double.</source>
    <translation>Kvadratroten, som double.</translation></message>
<message><source>Rounded up.</source>
    <translation>Avrundat uppåt.</translation></message>
<message><source>Rounded down.</source>
    <translation>Avrundat nedåt.</translation></message>
<message><source>Rounded, halves away from zero.</source>
    <translation>Avrundat, halvor bort från noll.</translation></message>
<message><source>Rounded toward zero.</source>
    <translation>Avrundat mot noll.</translation></message>
<message><source>Whether it is not a number.</source>
    <translation>Om det inte är ett tal.</translation></message>
<message><source>Whether it is infinite.</source>
    <translation>Om det är oändligt.</translation></message>
<message><source>Whether it is neither infinite nor NaN.</source>
    <translation>Om det varken är oändligt eller NaN.</translation></message>
<message><source>The bits in both.</source>
    <translation>Bitarna i båda.</translation></message>
<message><source>The bits in either.</source>
    <translation>Bitarna i någotdera.</translation></message>
<message><source>The bits in just one.</source>
    <translation>Bitarna i bara det ena.</translation></message>
<message><source>Every bit flipped.</source>
    <translation>Varje bit vänd.</translation></message>
<message><source>The bits moved up.</source>
    <translation>Bitarna flyttade uppåt.</translation></message>
<message><source>The bits moved down; zeros come in.</source>
    <translation>Bitarna flyttade nedåt; nollor kommer in.</translation></message>
<message><source>The average.</source>
    <translation>Medelvärdet.</translation></message>
<message><source>The standard deviation of a sample.</source>
    <translation>Standardavvikelsen för ett stickprov.</translation></message>
<message><source>The value below which so many percent lie, interpolated.</source>
    <translation>Värdet som så många procent ligger under, interpolerat.</translation></message>
<message><source>Numbers</source>
    <translation>Tal</translation></message>
<message><source>Whether the part occurs in it.</source>
    <translation>Om delen förekommer i den.</translation></message>
<message><source>Whether it starts with the part.</source>
    <translation>Om den börjar med delen.</translation></message>
<message><source>Whether it ends with the part.</source>
    <translation>Om den slutar med delen.</translation></message>
<message><source>Whether an RE2 regular expression matches any part of it.</source>
    <translation>Om ett reguljärt RE2-uttryck matchar någon del av den.</translation></message>
<message><source>Whether an RE2 regular expression matches any part of the string.</source>
    <translation>Om ett reguljärt RE2-uttryck matchar någon del av strängen.</translation></message>
<message><source>One character.</source>
    <translation>Ett tecken.</translation></message>
<message><source>The characters from one index up to but not including another.</source>
    <translation>Tecknen från ett index fram till, men inte med, ett annat.</translation></message>
<message><source>Where the part last starts, or -1.</source>
    <translation>Var delen sist börjar, eller -1.</translation></message>
<message><source>With A to Z in lower case.</source>
    <translation>Med A till Z som gemener.</translation></message>
<message><source>With a to z in upper case.</source>
    <translation>Med a till z som versaler.</translation></message>
<message><source>With each occurrence replaced.</source>
    <translation>Med varje förekomst ersatt.</translation></message>
<message><source>The parts between separators.</source>
    <translation>Delarna mellan avgränsarna.</translation></message>
<message><source>Without white space at its ends.</source>
    <translation>Utan blanktecken i ändarna.</translation></message>
<message><source>Strings joined into one.</source>
    <translation>Strängar sammanfogade till en.</translation></message>
<message><source>Fills in %s, %d, %f, %e, %b, %o, %x and %X.</source>
    <translation>Fyller i %s, %d, %f, %e, %b, %o, %x och %X.</translation></message>
<message><source>As a literal in double quotes.</source>
    <translation>Som literal inom dubbla citattecken.</translation></message>
<message><source>Strings</source>
    <translation>Strängar</translation></message>
<message><source>From RFC 3339 text, or from seconds since 1970.</source>
    <translation>Från text enligt RFC 3339, eller från sekunder sedan 1970.</translation></message>
<message><source>From text such as '1h30m'.</source>
    <translation>Från text som ”1h30m”.</translation></message>
<message><source>The year.</source>
    <translation>Året.</translation></message>
<message><source>The month, from 0.</source>
    <translation>Månaden, från 0.</translation></message>
<message><source>The day of the month, from 1.</source>
    <translation>Dagen i månaden, från 1.</translation></message>
<message><source>The day of the month, from 0.</source>
    <translation>Dagen i månaden, från 0.</translation></message>
<message><source>The day of the year, from 0.</source>
    <translation>Dagen på året, från 0.</translation></message>
<message><source>The day of the week; Sunday is 0.</source>
    <translation>Veckodagen; söndag är 0.</translation></message>
<message><source>The hour, or a duration in hours.</source>
    <translation>Timmen, eller en varaktighet i timmar.</translation></message>
<message><source>The minute, or a duration in minutes.</source>
    <translation>Minuten, eller en varaktighet i minuter.</translation></message>
<message><source>The second, or a duration in seconds.</source>
    <translation>Sekunden, eller en varaktighet i sekunder.</translation></message>
<message><source>The millisecond, or a duration in milliseconds.</source>
    <translation>Millisekunden, eller en varaktighet i millisekunder.</translation></message>
<message><source>Times</source>
    <translation>Tider</translation></message>
</context>
<context><name>Message</name>
<message><source>%1; give the header's path, or its folder with -I among the compiler flags</source>
    <translation>%1; ange headerfilens sökväg, eller dess mapp med -I bland kompilatorflaggorna</translation></message>
<message><source>%1; the header is read as C, with the -I and -D of the compiler flags</source>
    <translation>%1; headerfilen läses som C, med kompilatorflaggornas -I och -D</translation></message>
<message><source>the compiler refuses its flags</source>
    <translation>kompilatorn avvisar sina flaggor</translation></message>
<message><source>it takes an array of pointers</source>
    <translation>den tar en array av pekare</translation></message>
<message><source>nothing says how much memory its %1 points to</source>
    <translation>inget säger hur mycket minne dess %1 pekar på</translation></message>
<message><source>no draw makes a %1</source>
    <translation>ingen dragning ger en %1</translation></message>
<message><source>it takes an array of %1</source>
    <translation>den tar en array av %1</translation></message>
<message><source>the library does not export it</source>
    <translation>biblioteket exporterar den inte</translation></message>
<message><source>it takes a varying number of arguments</source>
    <translation>den tar ett varierande antal argument</translation></message>
<message><source>it returns a %1 by value</source>
    <translation>den returnerar en %1 som värde</translation></message>
<message><source>it frees memory that only the library can have made</source>
    <translation>den frigör minne som bara biblioteket kan ha skapat</translation></message>
<message><source>%1; give its path, or its folder with -I among the compiler flags</source>
    <translation>%1; ange dess sökväg, eller dess mapp med -I bland kompilatorflaggorna</translation></message>
<message><source>%1; the header is read as C++17 or C++20, unless the compiler flags have a -std</source>
    <translation>%1; headerfilen läses som C++17 eller C++20, om inte kompilatorflaggorna har -std</translation></message>
<message><source>the header has %1 classes, and at most %2 are taken unasked; name some with --class: %3</source>
    <translation>headerfilen har %1 klasser, och högst %2 tas utan att anges; ange några med --class: %3</translation></message>
<message><source>the header itself has no class and no function; name a class that it includes with --class</source>
    <translation>headerfilen själv har ingen klass och ingen funktion; ange en klass som den inkluderar med --class</translation></message>
<message><source>'%1' is not the name of a class</source>
    <translation>”%1” är inte namnet på en klass</translation></message>
<message><source>the header has no class '%1': %2</source>
    <translation>headerfilen har ingen klass ”%1”: %2</translation></message>
<message><source>cannot load the library: %1</source>
    <translation>kan inte läsa in biblioteket: %1</translation></message>
<message><source>a file whose name has a quotation mark or a line break cannot be included</source>
    <translation>en fil vars namn har ett citattecken eller en radbrytning kan inte inkluderas</translation></message>
<message><source>the file is larger than the limit of %1 MB</source>
    <translation>filen är större än gränsen på %1 MB</translation></message>
<message><source>cannot read the file: %1</source>
    <translation>kan inte läsa filen: %1</translation></message>
<message><source>JSON has no comments; remove this one</source>
    <translation>JSON har inga kommentarer; ta bort den här</translation></message>
<message><source>JSON allows no comma before '%1'; remove it</source>
    <translation>JSON tillåter inget komma före ”%1”; ta bort det</translation></message>
<message><source>JSON has no NaN or Infinity; write a number</source>
    <translation>JSON har varken NaN eller Infinity; skriv ett tal</translation></message>
<message><source>this line belongs to Markdown, not to the JSON; remove it</source>
    <translation>raden hör till Markdown, inte till JSON; ta bort den</translation></message>
<message><source>JSON takes only straight double quotes</source>
    <translation>JSON tar bara raka dubbla citattecken</translation></message>
<message><source>the key '%1' appears twice; remove one</source>
    <translation>nyckeln ”%1” förekommer två gånger; ta bort den ena</translation></message>
<message><source>unexpected end of the file; a quote or a bracket is not closed</source>
    <translation>oväntat filslut; ett citattecken eller en parentes är inte stängd</translation></message>
<message><source>not valid JSON: %1</source>
    <translation>inte giltig JSON: %1</translation></message>
<message><source>the nesting is deeper than %1 levels; flatten it</source>
    <translation>nästlingen är djupare än %1 nivåer; platta ut den</translation></message>
<message><source>the integer %1 does not fit in 64 bits; write it with a point to make it a double</source>
    <translation>heltalet %1 ryms inte i 64 bitar; skriv det med punkt så blir det en double</translation></message>
<message><source>the text is empty; JSON was expected</source>
    <translation>texten är tom; JSON väntades</translation></message>
<message><source>the text holds a zero byte; save it as UTF-8</source>
    <translation>texten innehåller en nollbyte; spara den som UTF-8</translation></message>
<message><source>cannot start '%1': %2</source>
    <translation>kan inte starta ”%1”: %2</translation></message>
<message><source>cannot watch '%1': %2</source>
    <translation>kan inte övervaka ”%1”: %2</translation></message>
<message><source>the text is not UTF-8; save it in that encoding</source>
    <translation>texten är inte UTF-8; spara den med den kodningen</translation></message>
<message><source>cannot write the file: %1</source>
    <translation>kan inte skriva filen: %1</translation></message>
<message><source>a document would have more than the limit of %1 values</source>
    <translation>ett dokument skulle ha mer än gränsen på %1 värden</translation></message>
<message><source>the schema seems unsatisfiable: no value was found that meets '%1'</source>
    <translation>schemat verkar omöjligt att uppfylla: inget värde som uppfyller ”%1” hittades</translation></message>
<message><source>that is more than the limit of %1 instances, or of %2 objects in all</source>
    <translation>det är mer än gränsen på %1 instanser, eller på %2 objekt totalt</translation></message>
<message><source>no well-formed instance was found</source>
    <translation>ingen välformad instans hittades</translation></message>
<message numerus="yes"><source>only %n different instance(s) (was|were) found, so some are repeated</source>
    <translation><numerusform>bara %n unik instans hittades, så några upprepas</numerusform><numerusform>bara %n olika instanser hittades, så några upprepas</numerusform></translation></message>
<message><source>no instance was found that has it</source>
    <translation>ingen instans som har det hittades</translation></message>
<message><source>it did not fit into so few instances, or so few objects</source>
    <translation>det rymdes inte i så få instanser, eller så få objekt</translation></message>
<message><source>it cannot be evaluated: %1</source>
    <translation>det kan inte beräknas: %1</translation></message>
<message><source>the evaluations ran out first</source>
    <translation>utvärderingarna tog slut först</translation></message>
<message><source>not every instance could be brought to a size of %1; one has %2</source>
    <translation>alla instanser gick inte att få till storleken %1; en har %2</translation></message>
<message><source>the class '%1' inherits from itself</source>
    <translation>klassen ”%1” ärver från sig själv</translation></message>
<message><source>the class '%1' has two features named '%2'</source>
    <translation>klassen ”%1” har två egenskaper som heter ”%2”</translation></message>
<message><source>the metamodel seems unsatisfiable: no model of up to %1 objects was found that meets the bounds of '%2'</source>
    <translation>metamodellen verkar omöjlig att uppfylla: ingen modell med upp till %1 objekt som håller gränserna för ”%2” hittades</translation></message>
<message><source>'%1' has a lower bound above its upper bound</source>
    <translation>”%1” har en undre gräns över sin övre</translation></message>
<message><source>'%1' is required, and has no type of which Covey can write values</source>
    <translation>”%1” krävs, och har ingen typ vars värden Covey kan skriva</translation></message>
<message><source>'%1' needs more different values than its type '%2' has</source>
    <translation>”%1” behöver fler olika värden än dess typ ”%2” har</translation></message>
<message><source>'%1' is required, and no concrete class fits its type '%2' there</source>
    <translation>”%1” krävs, och ingen konkret klass passar dess typ ”%2” där</translation></message>
<message><source>'%1' nests more than %2 levels deep</source>
    <translation>”%1” nästlas mer än %2 nivåer djupt</translation></message>
<message><source>'%1' is endlessly recursive: each one requires another, through %2</source>
    <translation>”%1” är ändlöst rekursiv: var och en kräver en till, genom %2</translation></message>
<message><source>'%1' and '%2' are both required, and an object has only one container</source>
    <translation>både ”%1” och ”%2” krävs, och ett objekt har bara en behållare</translation></message>
<message><source>the metamodel is unsatisfiable: %1</source>
    <translation>metamodellen är omöjlig att uppfylla: %1</translation></message>
<message><source>all its classes are abstract</source>
    <translation>alla dess klasser är abstrakta</translation></message>
<message><source>the root '%1' is no concrete class; the likeliest is '%2'</source>
    <translation>roten ”%1” är ingen konkret klass; den troligaste är ”%2”</translation></message>
<message><source>'%1' cannot be the root, since '%2' is required</source>
    <translation>”%1” kan inte vara roten, eftersom ”%2” krävs</translation></message>
<message><source>the transformation '%1' never worked: %2</source>
    <translation>transformationen ”%1” fungerade aldrig: %2</translation></message>
<message><source>the rule '%1' cannot be evaluated: %2</source>
    <translation>regeln ”%1” kan inte beräknas: %2</translation></message>
<message><source>the rule '%1' seems unsatisfiable: no instance was found that meets it</source>
    <translation>regeln ”%1” verkar omöjlig att uppfylla: ingen instans som uppfyller den hittades</translation></message>
<message><source>the rules seem unsatisfiable: no instance was found that meets '%1' and those before it</source>
    <translation>reglerna verkar omöjliga att uppfylla: ingen instans som uppfyller ”%1” och de föregående hittades</translation></message>
<message><source>in '%1': %2</source>
    <translation>i ”%1”: %2</translation></message>
<message><source>this is XML, where JSON is needed</source>
    <translation>det här är XML, där JSON behövs</translation></message>
<message><source>no document was found whose strings all have their 'format', so that is taken as an annotation</source>
    <translation>inget dokument vars alla strängar har sitt ”format” hittades, så det tas som en anmärkning</translation></message>
<message><source>these constraints are not evaluated, unless they are restated as rules in CEL: %1</source>
    <translation>dessa villkor beräknas inte, om de inte skrivs om som regler i CEL: %1</translation></message>
<message><source>no class that can occur fits '%1' at both of its ends</source>
    <translation>ingen möjlig klass passar ”%1” i båda dess ändar</translation></message>
<message><source>the class '%1' has no feature '%2'</source>
    <translation>klassen ”%1” har ingen egenskap ”%2”</translation></message>
<message><source>an object has only the methods add(feature), add(feature, class) and remove()</source>
    <translation>ett objekt har bara metoderna add(feature), add(feature, class) och remove()</translation></message>
<message><source>'%1' cannot contain a '%2'</source>
    <translation>”%1” kan inte innehålla en ”%2”</translation></message>
<message><source>'%1' cannot hold %2</source>
    <translation>”%1” kan inte rymma %2</translation></message>
<message><source>'%1' is endlessly recursive: it refers to itself, and never to a part of the value</source>
    <translation>”%1” är ändlöst rekursivt: det hänvisar till sig självt, och aldrig till en del av värdet</translation></message>
<message><source>the schema is unsatisfiable: no value can meet '%1'</source>
    <translation>schemat är omöjligt att uppfylla: inget värde kan uppfylla ”%1”</translation></message>
<message><source>the schema is endlessly recursive: every value of '%1' must hold another, so no document is finite</source>
    <translation>schemat är ändlöst rekursivt: varje värde av ”%1” måste innehålla ett till, så inget dokument är ändligt</translation></message>
<message><source>'%1' takes %2</source>
    <translation>”%1” tar %2</translation></message>
<message><source>a schema is an object, true or false</source>
    <translation>ett schema är ett objekt, true eller false</translation></message>
<message><source>a list of schemas</source>
    <translation>en lista av scheman</translation></message>
<message><source>a string</source>
    <translation>en sträng</translation></message>
<message><source>an object</source>
    <translation>ett objekt</translation></message>
<message><source>a list of names</source>
    <translation>en lista av namn</translation></message>
<message><source>a whole number that is not negative</source>
    <translation>ett heltal som inte är negativt</translation></message>
<message><source>a number above 0</source>
    <translation>ett tal över 0</translation></message>
<message><source>a list</source>
    <translation>en lista</translation></message>
<message><source>true or false</source>
    <translation>true eller false</translation></message>
<message><source>a number, or true beside '%1'</source>
    <translation>ett tal, eller true bredvid ”%1”</translation></message>
<message><source>a number</source>
    <translation>ett tal</translation></message>
<message><source>one or more of %1</source>
    <translation>ett eller flera av %1</translation></message>
<message><source>it has a ')' too many</source>
    <translation>det har ett ”)” för mycket</translation></message>
<message><source>Covey does not honour '%1' in it</source>
    <translation>Covey tar inte hänsyn till ”%1” i det</translation></message>
<message><source>it ends too soon</source>
    <translation>det slutar för tidigt</translation></message>
<message><source>it is nested more than %1 levels deep</source>
    <translation>det är nästlat mer än %1 nivåer djupt</translation></message>
<message><source>'%1' has nothing to repeat</source>
    <translation>”%1” har inget att upprepa</translation></message>
<message><source>a range of characters is out of order</source>
    <translation>ett teckenintervall står i fel ordning</translation></message>
<message><source>the pattern '%1' cannot be used: %2</source>
    <translation>mönstret ”%1” kan inte användas: %2</translation></message>
<message><source>Covey reads drafts 4 to 2020-12, not '%1'</source>
    <translation>Covey läser utkasten 4 till 2020-12, inte ”%1”</translation></message>
<message><source>'%1' is a remote reference, and Covey fetches nothing; save it beside the schema, and refer to that file</source>
    <translation>”%1” är en fjärreferens, och Covey hämtar ingenting; spara filen bredvid schemat, och hänvisa till den</translation></message>
<message><source>'%1' names no file beside the schema, and Covey fetches nothing</source>
    <translation>”%1” anger ingen fil bredvid schemat, och Covey hämtar ingenting</translation></message>
<message><source>the reference '%1' leads nowhere</source>
    <translation>referensen ”%1” leder ingenstans</translation></message>
<message><source>the reference '%1' leads to no schema</source>
    <translation>referensen ”%1” leder inte till något schema</translation></message>
<message><source>Covey does not honour '%1' where its target depends on the path to it</source>
    <translation>Covey tar inte hänsyn till ”%1” där dess mål beror på vägen dit</translation></message>
<message><source>this cannot be done to an instance</source>
    <translation>det här går inte att göra med en instans</translation></message>
<message><source>no class has a feature '%1'; did you mean '%2'?</source>
    <translation>ingen klass har en egenskap ”%1”; menade du ”%2”?</translation></message>
<message><source>no class has a feature '%1'</source>
    <translation>ingen klass har en egenskap ”%1”</translation></message>
<message><source>unknown name '%1'; the instance is 'self'</source>
    <translation>okänt namn ”%1”; instansen heter ”self”</translation></message>
<message><source>a macro takes a list or a map, not %1</source>
    <translation>ett makro tar en lista eller en map, inte %1</translation></message>
<message><source>a specification must give true or false, not %1</source>
    <translation>en specifikation måste ge true eller false, inte %1</translation></message>
<message><source>unknown field '%1'; the fields are %2</source>
    <translation>okänt fält ”%1”; fälten är %2</translation></message>
<message><source>a whole number from 1 to %1</source>
    <translation>ett heltal från 1 till %1</translation></message>
<message><source>predicates by name, such as {"large": "size(self.items) &gt; 9"}</source>
    <translation>namngivna predikat, som {"large": "size(self.items) &gt; 9"}</translation></message>
<message><source>an object with 'do', and perhaps 'for'</source>
    <translation>ett objekt med ”do”, och kanske ”for”</translation></message>
<message><source>Trying every command with %1 at %2</source>
    <translation>Provar varje kommando med %1 på %2</translation></message>
<message><source>Draining %1 to %2, where faults of wrapping around would show</source>
    <translation>Tömmer %1 till %2, där fel vid omslag skulle synas</translation></message>
<message><source>Growing %1 toward %2; the most so far is %3</source>
    <translation>Ökar %1 mot %2; hittills som mest %3</translation></message>
<message><source>Following the session up to the branch</source>
    <translation>Följer sessionen fram till förgreningen</translation></message>
<message><source>Trying a trace that failed in an earlier run</source>
    <translation>Provar ett spår som misslyckades i en tidigare körning</translation></message>
<message><source>Heading for %1, along a way found in the model</source>
    <translation>På väg mot %1, längs en väg som hittats i modellen</translation></message>
<message><source>Heading for a state in which the model says that an invariant or a commitment fails</source>
    <translation>På väg mot ett tillstånd där en invariant eller ett åtagande bryts enligt modellen</translation></message>
<message><source>Climbing toward the condition of %1, which has not run</source>
    <translation>Klättrar mot villkoret för %1, som inte har körts</translation></message>
<message><source>Learning where commands lead, since the model cannot say: %1 states so far, %2 of them split</source>
    <translation>Lär sig vart kommandon leder, då modellen inte kan säga det: %1 tillstånd hittills, varav %2 delade</translation></message>
<message><source>Going on from where the model showed something new</source>
    <translation>Fortsätter där modellen visade något nytt</translation></message>
<message><source>Drawing a value that the target compared with</source>
    <translation>Drar ett värde som målet jämförde med</translation></message>
<message><source>Walking at random</source>
    <translation>Vandrar slumpvis</translation></message>
<message><source>Playing the corpus of earlier runs and other jobs; still to go: %1</source>
    <translation>Spelar korpusen från tidigare körningar och andra jobb; återstår: %1</translation></message>
<message><source>Trying what has been done least after the same steps</source>
    <translation>Provar det som gjorts minst efter samma steg</translation></message>
<message><source>Walking with some commands left out, so that the others can build up</source>
    <translation>Vandrar utan vissa kommandon, så att de andra kan bygga upp något</translation></message>
<message><source>Walking at random, for about %1 steps</source>
    <translation>Vandrar slumpvis, i omkring %1 steg</translation></message>
<message><source>Heading for %1, the nearest command that has not run</source>
    <translation>På väg mot %1, närmaste kommando som inte har körts</translation></message>
<message><source>Heading for %1 → %2, the nearest pair that is not covered</source>
    <translation>På väg mot %1 → %2, närmaste par som inte är täckt</translation></message>
<message><source>Heading for %1 → %2 → %3, the nearest triple that is not covered</source>
    <translation>På väg mot %1 → %2 → %3, närmaste trippel som inte är täckt</translation></message>
<message><source>Heading for the nearest state in which %1 has not run</source>
    <translation>På väg mot närmaste tillstånd där %1 inte har körts</translation></message>
<message><source>Heading for the nearest state that has not been seen</source>
    <translation>På väg mot närmaste tillstånd som inte har setts</translation></message>
<message><source>the files of any.instance are not in the history; run the agent from its file</source>
    <translation>filerna för any.instance finns inte i historiken; kör agenten från dess fil</translation></message>
<message><source>Varying the steps that reached new code</source>
    <translation>Varierar stegen som nådde ny kod</translation></message>
<message><source>it is from another build than the code that ran</source>
    <translation>den kommer från ett annat bygge än koden som kördes</translation></message>
<message><source>this is not coverage data of GCC or Clang, or it is cut short</source>
    <translation>det här är inte täckningsdata från GCC eller Clang, eller så är de avkortade</translation></message>
<message><source>Varying the steps that reached new code, of which there are %1 edges so far</source>
    <translation>Varierar stegen som nådde ny kod; kanter hittills: %1</translation></message>
<message><source>Looking for a value of %1</source>
    <translation>Letar efter ett värde på %1</translation></message>
<message><source>Driving %1 above %2</source>
    <translation>Driver %1 över %2</translation></message>
<message><source>Driving %1 below %2</source>
    <translation>Driver %1 under %2</translation></message>
<message><source>gave %1</source>
    <translation>gav %1</translation></message>
<message><source>threw %1</source>
    <translation>kastade %1</translation></message>
<message><source>threw %1 (%2)</source>
    <translation>kastade %1 (%2)</translation></message>
<message><source>crashed (%1)</source>
    <translation>kraschade (%1)</translation></message>
<message><source>hung (%1)</source>
    <translation>hängde sig (%1)</translation></message>
<message><source>failed (%1)</source>
    <translation>misslyckades (%1)</translation></message>
<message><source>%1 %2, but in '%3' it %4</source>
    <translation>%1 %2, men i ”%3”: %4</translation></message>
<message><source>%1 gave %2, but in '%3' it gave %4</source>
    <translation>%1 gav %2, men i ”%3” gav det %4</translation></message>
<message><source>%1 gave %2 at %3, but in '%4' it gave %5</source>
    <translation>%1 gav %2 vid %3, men i ”%4” gav det %5</translation></message>
<message><source>'%1' does not start: %2</source>
    <translation>”%1” startar inte: %2</translation></message>
<message><source>'%1' cannot be started twice: %2</source>
    <translation>”%1” kan inte startas två gånger: %2</translation></message>
<message><source>'%1' cannot take this call: %2; to compare the rest, leave the command out with --skip</source>
    <translation>”%1” kan inte ta emot det här anropet: %2; utelämna kommandot med --skip för att jämföra resten</translation></message>
<message><source>its process ended</source>
    <translation>dess process avslutades</translation></message>
<message><source>an earlier call gave it no such object</source>
    <translation>ett tidigare anrop gav det inget sådant objekt</translation></message>
<message><source>'%1' reads a result of the target, so there is no pure model</source>
    <translation>”%1” läser ett resultat från testobjektet, så det finns ingen ren modell</translation></message>
<message><source>the agent has no commands, so there is nothing to search</source>
    <translation>agenten har inga kommandon, så det finns inget att söka igenom</translation></message>
<message><source>there is no target to probe</source>
    <translation>det finns inget testobjekt att sondera</translation></message>
<message><source>the worker's answer is damaged; the target may have overwritten its memory</source>
    <translation>arbetsprocessens svar är skadat; testobjektet kan ha skrivit över dess minne</translation></message>
<message><source>--against: %1</source>
    <translation>--against: %1</translation></message>
<message><source>a suite or a pure model makes no calls to compare</source>
    <translation>en svit eller en ren modell gör inga anrop att jämföra</translation></message>
<message><source>each target needs a server of its own; give the agent a 'start' command, and ${port} in 'base_url'</source>
    <translation>varje testobjekt behöver en egen server; ge agenten ett ”start”-kommando och ${port} i ”base_url”</translation></message>
<message><source>it takes a module, a library or a git revision</source>
    <translation>det tar en modul, ett bibliotek eller en git-revision</translation></message>
<message><source>'%1' is both a path and a git revision; write './%1' for the path, or '%1~0' for the revision</source>
    <translation>”%1” är både en sökväg och en git-revision; skriv ”./%1” för sökvägen eller ”%1~0” för revisionen</translation></message>
<message><source>the revision '%1' does not hold '%2', which is %3; install or build the other version elsewhere, and give its path</source>
    <translation>revisionen ”%1” innehåller inte ”%2”, som är %3; installera eller bygg den andra versionen någon annanstans och ange dess sökväg</translation></message>
<message><source>no file of the repository</source>
    <translation>ingen fil i förrådet</translation></message>
<message><source>'%1' is no git revision and no folder; for a target that is a program, name a revision, or the agent's folder in another checkout</source>
    <translation>”%1” är varken en git-revision eller en mapp; ange för ett program som testobjekt en revision eller agentens mapp i en annan arbetskopia</translation></message>
<message><source>'%1' is no path, no module and no git revision</source>
    <translation>”%1” är ingen sökväg, ingen modul och ingen git-revision</translation></message>
<message><source>'%1' is no path and no module, and the agent is in no git repository</source>
    <translation>”%1” är varken en sökväg eller en modul, och agenten ligger inte i något git-förråd</translation></message>
<message><source>git failed: %1</source>
    <translation>git misslyckades: %1</translation></message>
<message><source>the submodule '%1': %2</source>
    <translation>undermodulen ”%1”: %2</translation></message>
<message><source>cannot set up '%1': %2</source>
    <translation>kan inte förbereda ”%1”: %2</translation></message>
<message numerus="yes"><source>what varies from run to run of the same code was not compared with '%1', in %n place(s): %2</source>
    <translation><numerusform>det som varierar mellan körningar av samma kod jämfördes inte med ”%1”, på %n ställe: %2</numerusform><numerusform>det som varierar mellan körningar av samma kod jämfördes inte med ”%1”, på %n ställen: %2</numerusform></translation></message>
<message><source>no answer could be compared with '%1': no call was made, or each answer varies</source>
    <translation>inget svar kunde jämföras med ”%1”: inget anrop gjordes, eller så varierar varje svar</translation></message>
<message><source>'%1' is the same code as the target</source>
    <translation>”%1” är samma kod som testobjektet</translation></message>
<message><source>'%1' read %2 from the working copy, so the code may have been compared with itself; reach that file by a relative path, or name its folder in the target's PYTHONPATH or PATH</source>
    <translation>”%1” läste %2 från arbetskopian, så koden kan ha jämförts med sig själv; nå filen med en relativ sökväg eller ange dess mapp i testobjektets PYTHONPATH eller PATH</translation></message>
<message><source>this system does not let Covey see whether the program ran the files of '%1', and not those of the working copy</source>
    <translation>det här systemet låter inte Covey se om programmet körde filerna i ”%1” och inte dem i arbetskopian</translation></message>
<message><source>the target read no file of '%1', so it was compared with itself; start it from the repository's files, and not from an install</source>
    <translation>testobjektet läste ingen fil i ”%1” och jämfördes därför med sig självt; starta det från förrådets filer och inte från en installation</translation></message>
<message><source>it needs a name</source>
    <translation>det behövs ett namn</translation></message>
<message><source>the name '%1' is taken</source>
    <translation>namnet ”%1” är upptaget</translation></message>
<message><source>'%1' cannot be a name: use letters, digits and _, and no word of the language</source>
    <translation>”%1” kan inte vara ett namn: använd bokstäver, siffror och _, och inget av språkets ord</translation></message>
<message><source>'%1' is not a variable of this agent</source>
    <translation>”%1” är ingen variabel i den här agenten</translation></message>
<message><source>'%1' already means something else in %2</source>
    <translation>”%1” betyder redan något annat i %2</translation></message>
<message><source>there is no file or folder '%1'</source>
    <translation>det finns ingen fil eller mapp ”%1”</translation></message>
<message><source>an entry of a typed map is [key, value]</source>
    <translation>en post i en typad map är [key, value]</translation></message>
<message><source>a typed value is written like {"int": "1"}</source>
    <translation>ett typat värde skrivs som {"int": "1"}</translation></message>
<message><source>cancelled</source>
    <translation>avbrutet</translation></message>
<message><source>the target was still loading after %1 seconds</source>
    <translation>testobjektet lästes fortfarande in efter %1 sekunder</translation></message>
<message><source>the target ended the process that was loading it (%1). %2</source>
    <translation>testobjektet avslutade processen som läste in det (%1). %2</translation></message>
<message><source>%1; it is loaded in a scratch folder, and may write nowhere else, unless 'covey new' is given --unconfined or the agent has "confined": false</source>
    <translation>%1; det läses in i en tillfällig mapp och får inte skriva någon annanstans, om inte ”covey new” får --unconfined eller agenten har "confined": false</translation></message>
<message><source>'%1' did not end within %2 seconds</source>
    <translation>”%1” avslutades inte inom %2 sekunder</translation></message>
<message><source>Interpreter</source>
    <translation>Tolk</translation></message>
<message><source>The interpreter, if not the one on the PATH</source>
    <translation>Tolken, om inte den i PATH</translation></message>
<message><source>Python module</source>
    <translation>Python-modul</translation></message>
<message><source>Imports a module and lists its functions, classes and methods.</source>
    <translation>Importerar en modul och listar dess funktioner, klasser och metoder.</translation></message>
<message><source>Module</source>
    <translation>Modul</translation></message>
<message><source>A Python module's name, or its file</source>
    <translation>En Python-moduls namn, eller dess fil</translation></message>
<message><source>Node.js module</source>
    <translation>Node.js-modul</translation></message>
<message><source>Loads a CommonJS or ES module and lists its functions, classes and methods.</source>
    <translation>Läser in en CommonJS- eller ES-modul och listar dess funktioner, klasser och metoder.</translation></message>
<message><source>A package that is installed beside the agent, or a file</source>
    <translation>Ett paket som är installerat bredvid agenten, eller en fil</translation></message>
<message><source>C or C++</source>
    <translation>C eller C++</translation></message>
<message><source>Reads a header or a source file, and lists its functions and classes.</source>
    <translation>Läser en headerfil eller en källfil och listar dess funktioner och klasser.</translation></message>
<message><source>File</source>
    <translation>Fil</translation></message>
<message><source>A header or a source file, or a header's name on the include path</source>
    <translation>En headerfil eller en källfil, eller en headerfils namn i include-sökvägen</translation></message>
<message><source>Classes</source>
    <translation>Klasser</translation></message>
<message><source>If not all of the file's; a template with its arguments</source>
    <translation>Om inte alla i filen; en mall med sina argument</translation></message>
<message><source>Sources</source>
    <translation>Källfiler</translation></message>
<message><source>What defines them, if not the file of the same name</source>
    <translation>Det som definierar dem, om inte filen med samma namn</translation></message>
<message><source>Library</source>
    <translation>Bibliotek</translation></message>
<message><source>Or their library: a file, or a name such as libz.so.1</source>
    <translation>Eller deras bibliotek: en fil, eller ett namn som libz.so.1</translation></message>
<message><source>Compiler flags</source>
    <translation>Kompilatorflaggor</translation></message>
<message><source>Such as -I, -D and -l, unless compile_commands.json has them</source>
    <translation>Till exempel -I, -D och -l, om inte compile_commands.json har dem</translation></message>
<message><source>Allocations</source>
    <translation>Allokeringar</translation></message>
<message><source>Make an allocation fail now and then</source>
    <translation>Låt en allokering misslyckas då och då</translation></message>
<message><source>Command line</source>
    <translation>Kommandorad</translation></message>
<message><source>Reads a program's --help, and lists its subcommands with their arguments.</source>
    <translation>Läser ett programs --help och listar dess underkommandon med deras argument.</translation></message>
<message><source>Command</source>
    <translation>Kommando</translation></message>
<message><source>A program, with what comes before its own arguments</source>
    <translation>Ett program, med det som står före dess egna argument</translation></message>
<message><source>Test suite</source>
    <translation>Testsvit</translation></message>
<message><source>Stands for the tests that you have, so that Covey records them and selects among them.</source>
    <translation>Står för de tester du har, så att Covey registrerar dem och väljer bland dem.</translation></message>
<message><source>Tests</source>
    <translation>Tester</translation></message>
<message><source>A CTest build, a GoogleTest or Catch2 program, or pytest's folder</source>
    <translation>Ett CTest-bygge, ett GoogleTest- eller Catch2-program, eller mappen för pytest</translation></message>
<message><source>OpenAPI document</source>
    <translation>OpenAPI-dokument</translation></message>
<message><source>Makes a command of each operation, and keeps track of what is created and deleted.</source>
    <translation>Gör ett kommando av varje operation, och håller reda på vad som skapas och tas bort.</translation></message>
<message><source>Document</source>
    <translation>Dokument</translation></message>
<message><source>OpenAPI 2.0, 3.0 or 3.1, as JSON or YAML</source>
    <translation>OpenAPI 2.0, 3.0 eller 3.1, som JSON eller YAML</translation></message>
<message><source>Base URL</source>
    <translation>Bas-URL</translation></message>
<message><source>A server that is yours to test; by default one on this machine</source>
    <translation>En server som du får testa; som standard en på den här datorn</translation></message>
<message><source>Start command</source>
    <translation>Startkommando</translation></message>
<message><source>What starts the server, with ${port} for a free port</source>
    <translation>Det som startar servern, med ${port} för en ledig port</translation></message>
<message><source>GraphWalker model</source>
    <translation>GraphWalker-modell</translation></message>
<message><source>Converts vertices, edges, guards and actions into modes and commands.</source>
    <translation>Omvandlar noder, kanter, vakter och åtgärder till lägen och kommandon.</translation></message>
<message><source>Model</source>
    <translation>Modell</translation></message>
<message><source>A GraphWalker model, as JSON or yEd GraphML</source>
    <translation>En GraphWalker-modell, som JSON eller yEd GraphML</translation></message>
<message><source>--%1 is missing. %2</source>
    <translation>--%1 saknas. %2</translation></message>
<message><source>there is no folder '%1' to put the agent in</source>
    <translation>det finns ingen mapp ”%1” att lägga agenten i</translation></message>
<message><source>no driver named '%1' can be drafted with --%2</source>
    <translation>ingen drivrutin som heter '%1' kan få ett utkast med --%2</translation></message>
<message><source>the vertex '%1' is blocked, so the edges into it are switched off</source>
    <translation>noden ”%1” är blockerad, så kanterna dit är avstängda</translation></message>
<message><source>the edge '%1' joins '%2', which is not a vertex of its model</source>
    <translation>kanten ”%1” ansluter till ”%2”, som inte är en nod i dess modell</translation></message>
<message><source>an agent has at most %1 commands; split the model</source>
    <translation>en agent har högst %1 kommandon; dela upp modellen</translation></message>
<message><source>the model has no edges, so there is nothing to walk</source>
    <translation>modellen saknar kanter, så det finns inget att gå</translation></message>
<message><source>the model names no start, so the agent starts at '%1'</source>
    <translation>modellen anger ingen start, så agenten börjar i ”%1”</translation></message>
<message><source>the action '%1' of '%2' is left out: %3</source>
    <translation>åtgärden ”%1” i ”%2” utelämnas: %3</translation></message>
<message><source>the edge '%1' leads nowhere, so its command stays in its mode</source>
    <translation>kanten ”%1” leder ingenstans, så dess kommando stannar i sitt läge</translation></message>
<message><source>the edge '%1' is blocked, so its condition is false</source>
    <translation>kanten ”%1” är blockerad, så dess villkor är false</translation></message>
<message><source>the guard '%1' is not translated, and '%2' is off until you write its condition: %3</source>
    <translation>vakten ”%1” är inte översatt, och ”%2” är av tills du skriver dess villkor: %3</translation></message>
<message><source>the dependency %1 of '%2' has no counterpart</source>
    <translation>beroendet %1 i ”%2” saknar motsvarighet</translation></message>
<message><source>the generator '%1' has no counterpart; the agent's goal is to walk every edge</source>
    <translation>generatorn ”%1” saknar motsvarighet; agentens mål är att gå varje kant</translation></message>
<message><source>not valid XML: %1</source>
    <translation>inte giltig XML: %1</translation></message>
<message><source>this is not a GraphWalker model: it has no 'models'</source>
    <translation>det här är ingen GraphWalker-modell: ”models” saknas</translation></message>
<message><source>there is no remainder of fractions</source>
    <translation>det finns ingen rest för bråktal</translation></message>
<message><source>'%1' has no counterpart</source>
    <translation>”%1” saknar motsvarighet</translation></message>
<message><source>it is nested too deeply</source>
    <translation>det är för djupt nästlat</translation></message>
<message><source>nothing in the model sets '%1'</source>
    <translation>inget i modellen sätter ”%1”</translation></message>
<message><source>a condition cannot draw a random number</source>
    <translation>ett villkor kan inte dra ett slumptal</translation></message>
<message><source>Finding what makes, lends, takes over and frees each object</source>
    <translation>Tar reda på vad som skapar, lånar ut, tar över och frigör varje objekt</translation></message>
<message><source>Finding preconditions</source>
    <translation>Tar reda på förvillkor</translation></message>
<message><source>%1 crashes unless %2, so the draft keeps to that; if it is no precondition, it is a bug</source>
    <translation>%1 kraschar om inte %2, så utkastet håller sig till det; är det inget förvillkor är det ett fel</translation></message>
<message><source>these are left out since they failed, and each has either a precondition or a bug: %1</source>
    <translation>dessa utelämnas eftersom de misslyckades, och var och en har antingen ett förvillkor eller ett fel: %1</translation></message>
<message><source>Running the draft, to see what it misuses</source>
    <translation>Kör utkastet för att se vad det använder fel</translation></message>
<message><source>probing ran out of time, so the draft may misuse some functions; choose fewer of them</source>
    <translation>tiden för sondering tog slut, så utkastet kan använda vissa funktioner fel; välj färre</translation></message>
<message><source>Finding what each function takes</source>
    <translation>Tar reda på vad varje funktion tar</translation></message>
<message><source>Finding what constructs it</source>
    <translation>Tar reda på vad som skapar den</translation></message>
<message><source>Finding whether it is a container</source>
    <translation>Tar reda på om den är en behållare</translation></message>
<message><source>Finding what each method takes and does</source>
    <translation>Tar reda på vad varje metod tar och gör</translation></message>
<message><source>Trying the laws in long episodes</source>
    <translation>Prövar lagarna i långa episoder</translation></message>
<message><source>%1: “%2” held in %3 of %4 probes, so it is not checked; the others may show a bug</source>
    <translation>%1: ”%2” höll i %3 av %4 prov och kontrolleras därför inte; de övriga kan visa ett fel</translation></message>
<message><source>a class cannot be added to an agent that has its target; draft a new agent</source>
    <translation>en klass kan inte läggas till i en agent som redan har sitt testobjekt; gör ett utkast till en ny agent</translation></message>
<message><source>nothing defines the header's functions; give their files with --source, or their --library</source>
    <translation>inget definierar headerfilens funktioner; ange deras filer med --source, eller deras --library</translation></message>
<message><source>with its aliases written out, it has over %1 values or nesting over %2 levels deep</source>
    <translation>med aliasen utskrivna har det över %1 värden eller nästling över %2 nivåer</translation></message>
<message><source>YAML is indented with spaces, and here is a tab</source>
    <translation>YAML dras in med mellanslag, och här finns en tabb</translation></message>
<message><source>a no-break space follows the colon; type a plain one</source>
    <translation>ett hårt mellanslag följer på kolonet; skriv ett vanligt</translation></message>
<message><source>this cannot be read as YAML: %1</source>
    <translation>det här kan inte läsas som YAML: %1</translation></message>
<message><source>the reference '%1' leads round in a circle</source>
    <translation>referensen ”%1” leder runt i en cirkel</translation></message>
<message><source>Covey fetches nothing; save '%1' beside the document, and refer to that file</source>
    <translation>Covey hämtar ingenting; spara ”%1” bredvid dokumentet, och hänvisa till den filen</translation></message>
<message><source>the reference '%1' leads nowhere: there is no '%2'</source>
    <translation>referensen ”%1” leder ingenstans: ”%2” finns inte</translation></message>
<message><source>the agent creates and deletes data, so 'base_url' is %1; point it at a server that is yours to test</source>
    <translation>agenten skapar och tar bort data, så ”base_url” är %1; rikta den mot en server som du får testa</translation></message>
<message><source>this is no OpenAPI document of version 2 or 3: it needs 'openapi' or 'swagger' at its top, with such a number</source>
    <translation>det här är inget OpenAPI-dokument av version 2 eller 3: det behöver ”openapi” eller ”swagger” överst, med ett sådant nummer</translation></message>
<message><source>there are no operations under 'paths'</source>
    <translation>det finns inga operationer under ”paths”</translation></message>
<message><source>%1 answers as its description says, keeps what was created, and loses what was deleted.</source>
    <translation>%1 svarar som beskrivningen säger, behåller det som skapats och glömmer det som tagits bort.</translation></message>
<message><source>credentials are read from these variables of the environment: %1</source>
    <translation>inloggningsuppgifter läses från dessa miljövariabler: %1</translation></message>
<message><source>What was deleted is gone.</source>
    <translation>Det som togs bort är borta.</translation></message>
<message><source>its reply is a stream, which may never end</source>
    <translation>dess svar är en ström, som kanske aldrig tar slut</translation></message>
<message><source>it may change or delete what the agent did not create</source>
    <translation>det kan ändra eller ta bort sådant som agenten inte har skapat</translation></message>
<message><source>'%1' must be true or false, not %2</source>
    <translation>”%1” måste vara true eller false, inte %2</translation></message>
<message><source>'%1' must be a number, not %2</source>
    <translation>”%1” måste vara ett tal, inte %2</translation></message>
<message><source>'%1' must be a whole number from 0, not %2</source>
    <translation>”%1” måste vara ett heltal från 0, inte %2</translation></message>
<message><source>'%1' must be a list, not %2</source>
    <translation>”%1” måste vara en lista, inte %2</translation></message>
<message><source>'%1' must be text in quotes, not %2</source>
    <translation>”%1” måste vara text inom citattecken, inte %2</translation></message>
<message><source>'%1' must be a map, not %2</source>
    <translation>”%1” måste vara en map, inte %2</translation></message>
<message><source>the command is empty</source>
    <translation>kommandot är tomt</translation></message>
<message><source>its --help shows no arguments, so it is given a word or two</source>
    <translation>dess --help visar inga argument, så det får ett eller två ord</translation></message>
<message><source>'%1' is no build folder with CTest tests, no program of GoogleTest or Catch2, and has no files for pytest</source>
    <translation>”%1” är ingen byggmapp med CTest-tester, inget program från GoogleTest eller Catch2 och har inga filer för pytest</translation></message>
<message><source>'%1' was never enabled in %2 seconds of exploring; look at its condition</source>
    <translation>”%1” var aldrig tillgängligt under %2 sekunders utforskning; se över dess villkor</translation></message>
<message><source>the type of a variadic argument depends on the target</source>
    <translation>typen på ett variadiskt argument beror på testobjektet</translation></message>
<message><source>it copies an array whose length depends on the target</source>
    <translation>det kopierar en array vars längd beror på testobjektet</translation></message>
<message><source>it passes fields to C that depend on the target</source>
    <translation>det skickar fält till C som beror på testobjektet</translation></message>
<message><source>only Covey can make an allocation fail</source>
    <translation>bara Covey kan få en allokering att misslyckas</translation></message>
<message><source>a C type is no value there</source>
    <translation>en C-typ är inget värde där</translation></message>
<message><source>there is no '%1' there</source>
    <translation>där finns inget ”%1”</translation></message>
<message><source>a value of the type '%1' cannot be written down</source>
    <translation>ett värde av typen ”%1” kan inte skrivas ned</translation></message>
<message><source>there is no way to write %1 there</source>
    <translation>det går inte att skriva %1 där</translation></message>
<message><source>tests can be exported for the python, node, native, shell and http drivers; keep this trace, and run it with covey replay</source>
    <translation>tester kan exporteras för drivrutinerna python, node, native, shell och http; behåll spåret, och kör det med covey replay</translation></message>
<message><source>a trace of the %1 driver is exported as %2, not as %3</source>
    <translation>ett spår från drivrutinen %1 exporteras som %2, inte som %3</translation></message>
<message><source>a failure of the kind '%1' is not one of a call or an assertion, so it cannot be exported; run the trace with covey replay</source>
    <translation>ett felfall av slaget ”%1” gäller varken ett anrop eller ett påstående, och kan inte exporteras; kör spåret med covey replay</translation></message>
<message><source>the trace cannot be written for the shell: %1; try --as pytest</source>
    <translation>spåret kan inte skrivas för skalet: %1; pröva --as pytest</translation></message>
<message><source>the trace cannot be written as %1: %2</source>
    <translation>spåret kan inte skrivas som %1: %2</translation></message>
<message><source>a pattern has '%1' where the test's library has nothing like it</source>
    <translation>ett mönster innehåller ”%1”, som testets bibliotek saknar motsvarighet till</translation></message>
<message><source>a dict cannot tell the key %1 from a number</source>
    <translation>en dict kan inte skilja nyckeln %1 från ett tal</translation></message>
<message><source>a shell has no word for a map, or for a list of other things than strings</source>
    <translation>ett skal har inget ord för en map, eller för en lista av annat än strängar</translation></message>
<message><source>a shell cannot pass a list as JSON</source>
    <translation>ett skal kan inte skicka en lista som JSON</translation></message>
<message><source>a shell has no variable named %1</source>
    <translation>ett skal har ingen variabel som heter %1</translation></message>
<message><source>a shell's messages are not the same</source>
    <translation>ett skals meddelanden är inte desamma</translation></message>
<message><source>a shell compares no doubles, uints or maps</source>
    <translation>ett skal jämför inte double, uint eller map</translation></message>
<message><source>a shell has no '%1' for such operands</source>
    <translation>ett skal har inget ”%1” för sådana operander</translation></message>
<message><source>it has a part that may fail, and whose value is not used</source>
    <translation>det har en del som kan misslyckas och vars värde inte används</translation></message>
<message><source>the type of its value depends on the target</source>
    <translation>typen på dess värde beror på testobjektet</translation></message>
<message><source>the replay did not get as far as the reset</source>
    <translation>reprisen kom inte fram till återställningen</translation></message>
<message><source>in '%1', %2</source>
    <translation>i ”%1”: %2</translation></message>
<message><source>the assertion fails whatever the target does, so no test of it could pass</source>
    <translation>påståendet fallerar vad testobjektet än gör, så inget test av det kan godkännas</translation></message>
<message><source>it needs a draw that the trace never made</source>
    <translation>det behöver en dragning som spåret aldrig gjorde</translation></message>
<message><source>it draws for each of the target's items, and their number may change</source>
    <translation>det drar för vart och ett av testobjektets element, och deras antal kan ändras</translation></message>
<message><source>its pattern depends on the target</source>
    <translation>dess mönster beror på testobjektet</translation></message>
<message><source>this failure needs earlier episodes, and an exported test has only one; keep the trace, and run it with covey replay</source>
    <translation>det här felet kräver tidigare episoder, och ett exporterat test har bara en; behåll spåret och kör det med covey replay</translation></message>
<message><source>stopped</source>
    <translation>stoppad</translation></message>
<message><source>these steps do not always show the failure, so a test of them could pass on the faulty code</source>
    <translation>de här stegen visar inte alltid felfallet, så ett test av dem kunde godkännas på den felaktiga koden</translation></message>
<message><source>the test was not run, so nothing shows that it does as the trace does: %1</source>
    <translation>testet kördes inte, så inget visar att det gör som spåret: %1</translation></message>
<message><source>the test did not end within %1 s, so it is not written</source>
    <translation>testet avslutades inte inom %1 s, så det skrivs inte</translation></message>
<message><source>'%1' has no pytest</source>
    <translation>”%1” har inget pytest</translation></message>
<message><source>'%1' finds no Catch2</source>
    <translation>”%1” hittar inget Catch2</translation></message>
<message><source>the test does not compile, so it is not written</source>
    <translation>testet går inte att kompilera, så det skrivs inte</translation></message>
<message><source>the test passes although the trace fails, so it is not written; keep the trace, and run it with covey replay</source>
    <translation>testet godkänns fast spåret fallerar, så det skrivs inte; behåll spåret och kör det med covey replay</translation></message>
<message><source>the test does not fail where and as the trace does, so it is not written</source>
    <translation>testet fallerar inte där och så som spåret gör, så det skrivs inte</translation></message>
<message><source>the test does not pass although the trace does, so it is not written</source>
    <translation>testet godkänns inte fast spåret gör det, så det skrivs inte</translation></message>
<message><source>Install Graphviz for a tidier layout: its program “dot” was not found</source>
    <translation>Installera Graphviz för en prydligare layout: dess program ”dot” hittades inte</translation></message>
<message numerus="yes"><source>the graph has only the first %n state(s)</source>
    <translation><numerusform>grafen visar bara det första %n tillståndet</numerusform><numerusform>grafen visar bara de första %n tillstånden</numerusform></translation></message>
<message><source>the agent has no modes</source>
    <translation>agenten har inga lägen</translation></message>
<message><source>a draw has too many values to try, so states and steps may be missing</source>
    <translation>en dragning har för många värden att pröva, så tillstånd och steg kan saknas</translation></message>
<message><source>there is no such history</source>
    <translation>den historiken finns inte</translation></message>
<message><source>run %1 has no failure %2</source>
    <translation>körning %1 har inget felfall %2</translation></message>
<message><source>this is the history itself; name another file</source>
    <translation>det här är historiken själv; ange en annan fil</translation></message>
<message><source>the history has no code coverage of '%1'</source>
    <translation>historiken har ingen kodtäckning för '%1'</translation></message>
<message><source>'%1' is not in the code that was measured</source>
    <translation>”%1” finns inte i den mätta koden</translation></message>
<message><source>"%1" is not a date that can be read; write it as 2024-03-31T10:00:00+00:00</source>
    <translation>”%1” är inte ett läsbart datum; skriv det som 2024-03-31T10:00:00+00:00</translation></message>
<message><source>this benchmark needs "%1", a finite number that is not negative</source>
    <translation>det här prestandatestet behöver ”%1”, ett ändligt tal som inte är negativt</translation></message>
<message><source>this benchmark has no name</source>
    <translation>mätningen saknar namn</translation></message>
<message><source>'%1' is no unit of time; it should be ns, us, ms or s</source>
    <translation>”%1” är ingen tidsenhet; den ska vara ns, us, ms eller s</translation></message>
<message><source>this is not the JSON of Google Benchmark, pytest-benchmark or hyperfine: it has neither "benchmarks" nor "results"</source>
    <translation>det här är inte JSON från Google Benchmark, pytest-benchmark eller hyperfine: det har varken "benchmarks" eller "results"</translation></message>
<message><source>cannot be read: %1</source>
    <translation>kan inte läsas: %1</translation></message>
<message><source>this is neither a Cobertura nor a JaCoCo report</source>
    <translation>det här är varken en Cobertura- eller en JaCoCo-rapport</translation></message>
<message><source>elements are nested more than %1 deep</source>
    <translation>element är nästlade mer än %1 nivåer djupt</translation></message>
<message><source>this is not well-formed XML: %1</source>
    <translation>det här är inte välformad XML: %1</translation></message>
<message><source>'%1' should be a number, not '%2'</source>
    <translation>”%1” ska vara ett tal, inte ”%2”</translation></message>
<message><source>this line has more than %1 branches</source>
    <translation>raden har mer än %1 grenar</translation></message>
<message><source>a line cannot have taken %1 of %2 branches</source>
    <translation>en rad kan inte ha tagit %1 av %2 grenar</translation></message>
<message><source>this class has no 'filename'</source>
    <translation>klassen saknar ”filename”</translation></message>
<message><source>'%1' stands outside a record; an 'SF:' line must come first</source>
    <translation>”%1” står utanför en post; en ”SF:”-rad måste komma först</translation></message>
<message><source>'%1' is not a line of LCOV</source>
    <translation>”%1” är ingen LCOV-rad</translation></message>
<message><source>this line is longer than %1 characters</source>
    <translation>raden är längre än %1 tecken</translation></message>
<message><source>the file is cut short: its last record has no 'end_of_record'</source>
    <translation>filen är avkortad: dess sista post saknar ”end_of_record”</translation></message>
<message><source>the file is empty</source>
    <translation>filen är tom</translation></message>
<message><source>this is a database; 'covey history merge' adds another history</source>
    <translation>det här är en databas; ”covey history merge” lägger till en annan historik</translation></message>
<message><source>this file is compressed; unpack it first, or save a workbook as CSV</source>
    <translation>filen är komprimerad; packa upp den först, eller spara en arbetsbok som CSV</translation></message>
<message><source>there is no JUnit report in this folder</source>
    <translation>det finns ingen JUnit-rapport i mappen</translation></message>
<message><source>the columns have no names; add a header, and name the one to read 'value'</source>
    <translation>kolumnerna saknar namn; lägg till en rubrikrad, och kalla den som ska läsas ”value”</translation></message>
<message><source>there is no column '%1'; there are: %2</source>
    <translation>det finns ingen kolumn ”%1”; dessa finns: %2</translation></message>
<message><source>it is not clear which column to read; name one with --column: %1</source>
    <translation>det är oklart vilken kolumn som ska läsas; ange en med --column: %1</translation></message>
<message><source>this row has more numbers than the header has columns; put quotes around a number that holds a comma</source>
    <translation>den här raden har fler tal än rubriken har kolumner; sätt citattecken runt ett tal som innehåller komma</translation></message>
<message><source>'%1' is not a number</source>
    <translation>”%1” är inget tal</translation></message>
<message><source>'%1' is not written like the first value; give all a unit, or none</source>
    <translation>”%1” är inte skrivet som det första värdet; ge alla en enhet, eller inget</translation></message>
<message><source>there are no numbers in the column '%1'</source>
    <translation>det finns inga tal i kolumnen ”%1”</translation></message>
<message><source>there are no numbers in this file</source>
    <translation>det finns inga tal i filen</translation></message>
<message><source>this is not a JUnit report: it starts with &lt;%1&gt;</source>
    <translation>det här är ingen JUnit-rapport: den börjar med &lt;%1&gt;</translation></message>
<message><source>the import was stopped</source>
    <translation>importen stoppades</translation></message>
<message><source>the report ends too soon; its runner may have been cut off</source>
    <translation>rapporten slutar för tidigt; testköraren kan ha avbrutits</translation></message>
<message><source>suites may be nested %1 deep at most</source>
    <translation>sviter får vara nästlade högst %1 nivåer djupt</translation></message>
<message><source>a test's name is 1 to %1 bytes long</source>
    <translation>ett testnamn är 1 till %1 byte långt</translation></message>
<message><source>'%1' is not a time in seconds</source>
    <translation>”%1” är ingen tid i sekunder</translation></message>
<message><source>'%1' is not a duration; write it as 0.25, 250 ms or 1m 2s</source>
    <translation>”%1” är ingen varaktighet; skriv den som 0.25, 250 ms eller 1m 2s</translation></message>
<message><source>'%1' may be a decimal or thousands; write times with a decimal point</source>
    <translation>”%1” kan vara decimaler eller tusental; skriv tider med decimalpunkt</translation></message>
<message><source>this row has %1 cells, and the header %2; put quotes around a cell that holds '%3'</source>
    <translation>raden har %1 celler, och rubriken %2; sätt citattecken runt en cell som innehåller ”%3”</translation></message>
<message><source>this row lacks its cycle, its test or its verdict; fill it in or delete the row</source>
    <translation>raden saknar cykel, test eller utslag; fyll i det eller ta bort raden</translation></message>
<message><source>'%1' is not a verdict; write pass, fail, error, skip or flaky</source>
    <translation>”%1” är inget utslag; skriv pass, fail, error, skip eller flaky</translation></message>
<message><source>there is no column '%1'; the header is cycle,test,duration_s,verdict</source>
    <translation>det finns ingen kolumn ”%1”; rubriken är cycle,test,duration_s,verdict</translation></message>
<message><source>this row is longer than %1 bytes; a quote may be left open</source>
    <translation>raden är längre än %1 byte; ett citattecken kan vara öppet</translation></message>
<message><source>the file is nested more than %1 levels deep</source>
    <translation>filen är nästlad mer än %1 nivåer djupt</translation></message>
<message><source>this is no Ecore metamodel: its top element is '%1', and not 'EPackage'</source>
    <translation>det här är ingen Ecore-metamodell: dess översta element är ”%1”, inte ”EPackage”</translation></message>
<message><source>'%1' is a remote reference, and Covey fetches nothing; save it beside the metamodel, and refer to that file</source>
    <translation>”%1” är en fjärreferens, och Covey hämtar ingenting; spara filen bredvid metamodellen, och hänvisa till den</translation></message>
<message><source>'%1' names no file beside the metamodel, and Covey fetches nothing</source>
    <translation>”%1” anger ingen fil bredvid metamodellen, och Covey hämtar ingenting</translation></message>
<message><source>the metamodel has no classes</source>
    <translation>metamodellen har inga klasser</translation></message>
<message><source>'%1' cannot be a name in XMI</source>
    <translation>”%1” kan inte vara ett namn i XMI</translation></message>
<message><source>the metamodel has more than the limit of %1 classes</source>
    <translation>metamodellen har mer än gränsen på %1 klasser</translation></message>
<message><source>the type of the reference '%1' is no class</source>
    <translation>typen för referensen ”%1” är ingen klass</translation></message>
<message><source>the type of the attribute '%1' is a class</source>
    <translation>typen för attributet ”%1” är en klass</translation></message>
<message><source>'%1' inherits from '%2', which is no class</source>
    <translation>”%1” ärver från ”%2”, som inte är en klass</translation></message>
<message><source>there are two classes named '%1'</source>
    <translation>det finns två klasser som heter ”%1”</translation></message>
<message><source>'%1' and '%2' cannot be opposites</source>
    <translation>”%1” och ”%2” kan inte vara motsatser</translation></message>
<message><source>'%1' starts at %2, outside its range</source>
    <translation>”%1” börjar på %2, utanför sitt intervall</translation></message>
<message><source>expected a range such as @range:0..10</source>
    <translation>väntade ett intervall som @range:0..10</translation></message>
<message><source>'%1' is a %2; tags take booleans, whole numbers, and enums whose source is at hand</source>
    <translation>”%1” är en %2; taggar tar boolean, heltal och enum vars källkod finns till hands</translation></message>
<message><source>cannot tell what '%1' is in a new %2; say so on the constructor, with @after:%1=VALUE</source>
    <translation>kan inte avgöra vad ”%1” är i en ny %2; ange det på konstruktorn, med @after:%1=VÄRDE</translation></message>
<message><source>%1 sets '%2' twice</source>
    <translation>%1 sätter ”%2” två gånger</translation></message>
<message><source>a test cannot call %1, so plans leave it out</source>
    <translation>ett test kan inte anropa %1, så planer utelämnar den</translation></message>
<message><source>name one of these classes with --class: %1</source>
    <translation>ange en av dessa klasser med --class: %1</translation></message>
<message><source>there is no class '%1'; the classes are: %2</source>
    <translation>det finns ingen klass ”%1”; klasserna är: %2</translation></message>
<message><source>no method has a tag such as @before:opened=true or @after:opened=false in its Javadoc</source>
    <translation>ingen metod har en tagg som @before:opened=true eller @after:opened=false i sin Javadoc</translation></message>
<message><source>in the goal: %1</source>
    <translation>i målet: %1</translation></message>
<message><source>What the tags of the Java class %1 promise.</source>
    <translation>Vad taggarna i Java-klassen %1 lovar.</translation></message>
<message><source>a test cannot make a %1, which is abstract or private</source>
    <translation>ett test kan inte skapa en %1, som är abstrakt eller privat</translation></message>
<message><source>a test cannot make a %1, whose constructors are private</source>
    <translation>ett test kan inte skapa en %1, vars konstruktorer är privata</translation></message>
<message><source>expected %1, but the file ends</source>
    <translation>väntade %1, men filen tar slut</translation></message>
<message><source>expected %1, not '%2'</source>
    <translation>väntade %1, inte ”%2”</translation></message>
<message><source>this '%1' is never closed</source>
    <translation>detta ”%1” stängs aldrig</translation></message>
<message><source>classes are nested more than %1 deep</source>
    <translation>klasser är nästlade mer än %1 nivåer djupt</translation></message>
<message><source>'%1' is no number, so it takes only = and !=</source>
    <translation>”%1” är inget tal, och tar därför bara = och !=</translation></message>
<message><source>alternatives are not supported; all conditions must hold</source>
    <translation>alternativ stöds inte; alla villkor måste gälla</translation></message>
<message><source>expected %1 here</source>
    <translation>väntade %1 här</translation></message>
<message><source>unknown variable '%1'; did you mean '%2'?</source>
    <translation>okänd variabel ”%1”; menade du ”%2”?</translation></message>
<message><source>unknown variable '%1'; it must be a field of %2</source>
    <translation>okänd variabel ”%1”; den måste vara ett fält i %2</translation></message>
<message><source>expected '=' and a value after '%1'</source>
    <translation>väntade ”=” och ett värde efter ”%1”</translation></message>
<message><source>expected a whole number, not '%1'</source>
    <translation>väntade ett heltal, inte ”%1”</translation></message>
<message><source>'%1' cannot be '%2'; its values are %3</source>
    <translation>”%1” kan inte vara ”%2”; dess värden är %3</translation></message>
<message><source>unknown tag '@%1'; did you mean '@%2'?</source>
    <translation>okänd tagg ”@%1”; menade du ”@%2”?</translation></message>
<message><source>this is not UTF-8 text; save it as UTF-8</source>
    <translation>det här är inte UTF-8-text; spara den som UTF-8</translation></message>
<message><source>this comment is never closed</source>
    <translation>kommentaren stängs aldrig</translation></message>
<message><source>this quote is never closed</source>
    <translation>citattecknet stängs aldrig</translation></message>
<message><source>brackets are nested more than %1 deep</source>
    <translation>parenteser är nästlade mer än %1 nivåer djupt</translation></message>
<message><source>this ')' closes nothing</source>
    <translation>detta ”)” stänger ingenting</translation></message>
<message><source>'%1' has a word processor's dash, quote or space; type a plain one</source>
    <translation>”%1” har ett typografiskt streck, citattecken eller mellanslag; skriv ett vanligt</translation></message>
<message><source>this '(' is never closed</source>
    <translation>detta ”(” stängs aldrig</translation></message>
<message><source>%1 would make %2 true, but its conditions never hold together</source>
    <translation>%1 skulle göra %2 sant, men dess villkor gäller aldrig samtidigt</translation></message>
<message><source>%1 would make %2 true, but needs %3</source>
    <translation>%1 skulle göra %2 sant, men behöver %3</translation></message>
<message><source>%1, which never holds</source>
    <translation>%1, som aldrig gäller</translation></message>
<message><source>no action makes %1 true</source>
    <translation>ingen åtgärd gör %1 sant</translation></message>
<message><source>'%1' is not supported (%2); Covey reads STRIPS with types, constants, negative conditions, equality and action costs</source>
    <translation>”%1” stöds inte (%2); Covey läser STRIPS med typer, konstanter, negativa villkor, likhet och åtgärdskostnader</translation></message>
<message><source>expected the name of a %1 here</source>
    <translation>väntade ett namn (%1) här</translation></message>
<message><source>unknown %1 '%2'; did you mean '%3'?</source>
    <translation>”%2” (%1) är okänt; menade du ”%3”?</translation></message>
<message><source>unknown %1 '%2'</source>
    <translation>”%2” (%1) är okänt</translation></message>
<message><source>expected a name here</source>
    <translation>väntade ett namn här</translation></message>
<message><source>a type must follow '-'</source>
    <translation>en typ måste följa på ”-”</translation></message>
<message><source>a cost must be a number from 0 to 1,000,000,000</source>
    <translation>en kostnad måste vara ett tal från 0 till 1 000 000 000</translation></message>
<message><source>expected (define (%1 NAME) ...); the domain's file comes first, then the problem's</source>
    <translation>väntade (define (%1 NAMN) ...); domänens fil kommer först, sedan problemets</translation></message>
<message><source>the problem has no (:goal ...)</source>
    <translation>problemet saknar (:goal ...)</translation></message>
<message><source>unknown section '%1'</source>
    <translation>okänt avsnitt ”%1”</translation></message>
<message><source>expected a declaration such as (at ?thing ?place)</source>
    <translation>väntade en deklaration som (at ?thing ?place)</translation></message>
<message><source>'%1' is declared twice</source>
    <translation>”%1” deklareras två gånger</translation></message>
<message><source>expected a fact in brackets, such as (at truck depot)</source>
    <translation>väntade ett faktum inom parentes, som (at truck depot)</translation></message>
<message numerus="yes"><source>'%1' takes %n argument(s), not %2</source>
    <translation><numerusform>”%1” tar %n argument, inte %2</numerusform><numerusform>”%1” tar %n argument, inte %2</numerusform></translation></message>
<message><source>an effect cannot change equality</source>
    <translation>en effekt kan inte ändra likhet</translation></message>
<message><source>expected (:action NAME :parameters (...) :precondition (...) :effect (...))</source>
    <translation>väntade (:action NAMN :parameters (...) :precondition (...) :effect (...))</translation></message>
<message><source>each parameter needs a name of its own that starts with '?'</source>
    <translation>varje parameter behöver ett eget namn som börjar med ”?”</translation></message>
<message><source>an action may have 1,000 parameters and conditions at most</source>
    <translation>en åtgärd får ha högst 1 000 parametrar och villkor</translation></message>
<message><source>(from the target)</source>
    <translation>(från testobjektet)</translation></message>
<message><source>%1 (%2 has no @range, and was followed from %3 to %4)</source>
    <translation>%1 (%2 saknar @range, och följdes från %3 till %4)</translation></message>
<message><source>this file has been changed, or is not Covey's; move it, or choose another folder</source>
    <translation>filen har ändrats, eller är inte Coveys; flytta den, eller välj en annan mapp</translation></message>
<message><source>an agent has %1 commands at most, and %2 has %3 methods</source>
    <translation>en agent har högst %1 kommandon, och %2 har %3 metoder</translation></message>
<message><source>the fields take too many values; narrow them with tags such as @range:0..100</source>
    <translation>fälten antar för många värden; begränsa dem med taggar som @range:0..100</translation></message>
<message><source>; cost = %1 (general cost)
</source>
    <translation>; cost = %1 (general cost)
</translation></message>
<message><source>; cost = %1 (unit cost)
</source>
    <translation>; cost = %1 (unit cost)
</translation></message>
<message><source>No plan exists</source>
    <translation>Det finns ingen plan</translation></message>
<message><source>No plan was found within the limit of %1 s</source>
    <translation>Ingen plan hittades inom gränsen på %1 s</translation></message>
<message><source>No plan was found within the limit of %1 MB</source>
    <translation>Ingen plan hittades inom gränsen på %1 MB</translation></message>
<message><source>Stopped before a plan was found</source>
    <translation>Stoppades innan en plan hittades</translation></message>
<message><source>No plan was found</source>
    <translation>Ingen plan hittades</translation></message>
<message><source>each holds somewhere among the model's %1 states, but never all at once</source>
    <translation>vart och ett gäller någonstans bland modellens %1 tillstånd, men aldrig alla på en gång</translation></message>
<message numerus="yes"><source>true in none of the model's %n state(s)</source>
    <translation><numerusform>gäller ingenstans i modellen, som har %n tillstånd</numerusform><numerusform>gäller ingenstans i modellen, som har %n tillstånd</numerusform></translation></message>
<message><source>%1; never enabled: %2</source>
    <translation>%1; aldrig tillgängliga: %2</translation></message>
<message><source>%1. That is no proof: the search left out what depends on the target, on drawn text or doubles, or on the middle of a range of more than %2 numbers</source>
    <translation>%1. Det är inget bevis: sökningen utelämnade det som beror på testobjektet, på dragen text eller double, eller på mitten av ett intervall med mer än %2 tal</translation></message>
<message><source>a call of %1</source>
    <translation>ett anrop av %1</translation></message>
<message><source>no values that the fields can take allow it</source>
    <translation>inga värden som fälten kan anta tillåter det</translation></message>
<message><source>the range of %1 is %2..%3</source>
    <translation>intervallet för %1 är %2..%3</translation></message>
<message><source>the rule '%1' names no known action in '%2'; did you mean '%3'?</source>
    <translation>regeln ”%1” anger ingen känd åtgärd med ”%2”; menade du ”%3”?</translation></message>
<message><source>the rule '%1' names no known action in '%2'</source>
    <translation>regeln ”%1” anger ingen känd åtgärd med ”%2”</translation></message>
<message><source>cannot read the rule '%1'; write 'after A only B, C', 'after A until B never C', 'never A' or 'first A'</source>
    <translation>kan inte läsa regeln ”%1”; skriv ”after A only B, C”, ”after A until B never C”, ”never A” eller ”first A”</translation></message>
<message><source>there may be %1 rules at most</source>
    <translation>det får finnas högst %1 regler</translation></message>
<message><source>an end to the rule '%1'</source>
    <translation>ett slut på regeln ”%1”</translation></message>
<message><source>that never comes</source>
    <translation>det inträffar aldrig</translation></message>
<message><source>'%1' can take more than %2 values; narrow it with a tag such as @range:0..100</source>
    <translation>”%1” kan anta mer än %2 värden; begränsa med en tagg som @range:0..100</translation></message>
<message><source>nothing brings about %1</source>
    <translation>inget åstadkommer %1</translation></message>
<message><source>%1 takes %2, which needs %3</source>
    <translation>%1 kräver %2, som behöver %3</translation></message>
<message><source>every way to %1 is closed: %2, for one, needs %3</source>
    <translation>varje väg till %1 är stängd: %2 behöver till exempel %3</translation></message>
<message><source>%1, so each waits for the other</source>
    <translation>%1, så båda väntar på varandra</translation></message>
<message><source>%1, which is out of reach too</source>
    <translation>%1, som också är utom räckhåll</translation></message>
<message><source>%1 more</source>
    <translation>%1 till</translation></message>
<message><source>%1 and %2</source>
    <translation>%1 och %2</translation></message>
<message><source>these never hold at once, though any one can be given up to reach the rest</source>
    <translation>dessa gäller aldrig samtidigt, men utan vilket som helst av dem går resten att nå</translation></message>
<message><source>these never hold at once</source>
    <translation>dessa gäller aldrig samtidigt</translation></message>
<message><source>it holds in no state that can be reached</source>
    <translation>det gäller inte i något nåbart tillstånd</translation></message>
<message><source>it takes %1, which needs %2, and no state that can be reached allows that</source>
    <translation>det kräver %1, som behöver %2, och inget nåbart tillstånd tillåter det</translation></message>
<message><source>it comes only from %1, and no state that can be reached allows that</source>
    <translation>det kommer bara av %1, och inget nåbart tillstånd tillåter det</translation></message>
<message><source>'%1' is not a budget; write seconds, a time such as 10m, or a share up to 100%</source>
    <translation>”%1” är ingen budget; skriv sekunder, en tid som 10m, eller en andel upp till 100%</translation></message>
<message><source>git cannot tell what changed: %1</source>
    <translation>git kan inte säga vad som ändrats: %1</translation></message>
<message><source>its own file, %1, has changed</source>
    <translation>dess egen fil, %1, har ändrats</translation></message>
<message><source>covers the changed file %1</source>
    <translation>täcker den ändrade filen %1</translation></message>
<message><source>is named after the changed file %1</source>
    <translation>är uppkallat efter den ändrade filen %1</translation></message>
<message><source>failed its last %1 runs</source>
    <translation>misslyckades i de senaste %1 körningarna</translation></message>
<message><source>failed its last run</source>
    <translation>misslyckades i senaste körningen</translation></message>
<message><source>is flaky: failed %1 of its last %2 runs</source>
    <translation>är instabilt: misslyckades i %1 av de senaste %2 körningarna</translation></message>
<message><source>failed %1 of its last %2 runs</source>
    <translation>misslyckades i %1 av de senaste %2 körningarna</translation></message>
<message numerus="yes"><source>last failed %n cycle(s) ago</source>
    <translation><numerusform>misslyckades senast för %n cykel sedan</numerusform><numerusform>misslyckades senast för %n cykler sedan</numerusform></translation></message>
<message><source>is new: it has not run yet</source>
    <translation>är nytt: har inte körts än</translation></message>
<message><source>was skipped the last time</source>
    <translation>hoppades över förra gången</translation></message>
<message><source>tends to fail with %1, which is failing</source>
    <translation>brukar misslyckas ihop med %1, som misslyckas nu</translation></message>
<message><source>is flaky: it passed only on a retry</source>
    <translation>är instabilt: blev godkänt först vid ett omförsök</translation></message>
<message><source>tests next to it by name have been failing</source>
    <translation>tester med närliggande namn har misslyckats</translation></message>
<message numerus="yes"><source>has been left out for %n cycle(s)</source>
    <translation><numerusform>har utelämnats i %n cykel</numerusform><numerusform>har utelämnats i %n cykler</numerusform></translation></message>
<message numerus="yes"><source>is new: it has run only %n time(s)</source>
    <translation><numerusform>är nytt: har bara körts %n gång</numerusform><numerusform>är nytt: har bara körts %n gånger</numerusform></translation></message>
<message numerus="yes"><source>has never failed in %n run(s)</source>
    <translation><numerusform>har aldrig misslyckats på %n körning</numerusform><numerusform>har aldrig misslyckats på %n körningar</numerusform></translation></message>
<message numerus="yes"><source>runs early, so that every test gets its turn within %n cycle(s)</source>
    <translation><numerusform>körs i förtid, så att varje test får sin tur inom %n cykel</numerusform><numerusform>körs i förtid, så att varje test får sin tur inom %n cykler</numerusform></translation></message>
<message numerus="yes"><source>has been left out for %n cycle(s), and every test runs within %1</source>
    <translation><numerusform>har utelämnats i %n cykel, och varje test körs inom %1</numerusform><numerusform>har utelämnats i %n cykler, och varje test körs inom %1</numerusform></translation></message>
<message numerus="yes"><source>takes longer than the whole budget, and runs within %n cycle(s); %1</source>
    <translation><numerusform>tar längre tid än hela budgeten, och körs inom %n cykel; %1</numerusform><numerusform>tar längre tid än hela budgeten, och körs inom %n cykler; %1</numerusform></translation></message>
<message numerus="yes"><source>no room now, and runs within %n cycle(s); %1</source>
    <translation><numerusform>ingen plats nu, körs inom %n cykel; %1</numerusform><numerusform>ingen plats nu, körs inom %n cykler; %1</numerusform></translation></message>
<message numerus="yes"><source>has not been reported for %n cycle(s), and is taken as removed</source>
    <translation><numerusform>har inte rapporterats på %n cykel, och räknas som borttaget</numerusform><numerusform>har inte rapporterats på %n cykler, och räknas som borttaget</numerusform></translation></message>
<message><source>it called %1; it had called %2</source>
    <translation>det anropade %1; tidigare %2</translation></message>
<message><source>%1 gave %2; it had given %3</source>
    <translation>%1 gav %2; tidigare %3</translation></message>
<message><source>%1 became %2; it had become %3</source>
    <translation>%1 blev %2; tidigare %3</translation></message>
<message><source>it ran '%1'; it had run '%2'</source>
    <translation>det körde ”%1”; tidigare ”%2”</translation></message>
<message><source>it passed; it had failed</source>
    <translation>det blev godkänt; tidigare misslyckades det</translation></message>
<message><source>it failed; it had passed</source>
    <translation>det misslyckades; tidigare blev det godkänt</translation></message>
<message numerus="yes"><source>it made %n call(s); it had made %1</source>
    <translation><numerusform>det gjorde %n anrop; tidigare %1</numerusform><numerusform>det gjorde %n anrop; tidigare %1</numerusform></translation></message>
<message><source>it ended before '%1'</source>
    <translation>det slutade före ”%1”</translation></message>
<message><source>the teardown passed; it had failed</source>
    <translation>nedmonteringen lyckades; tidigare misslyckades den</translation></message>
<message><source>the teardown failed; it had passed</source>
    <translation>nedmonteringen misslyckades; tidigare lyckades den</translation></message>
<message><source>nothing failed, but the failure was a difference from another target; name that with --against to see whether it is mended</source>
    <translation>inget misslyckades, men felet var en skillnad mot ett annat testobjekt; ange det med --against för att se om det är rättat</translation></message>
<message><source>nothing failed, but these steps did not always show the failure before either; run the agent to see whether it is mended</source>
    <translation>inget fallerade, men de här stegen visade inte alltid felfallet tidigare heller; kör agenten för att se om det är lagat</translation></message>
<message><source>this run was not stored in %1: %2</source>
    <translation>körningen lagrades inte i %1: %2</translation></message>
<message><source>the value of '%1' is a secret and was not stored, so running again needs the agent's file, with that value in it</source>
    <translation>värdet på ”%1” är en hemlighet och sparades inte, så för att köra igen behövs agentens fil med det värdet i</translation></message>
<message><source>This run is still going; these are its steps so far.</source>
    <translation>Körningen pågår; det här är dess steg hittills.</translation></message>
<message><source>This run was interrupted; these are the steps that had been stored.</source>
    <translation>Körningen avbröts; det här är stegen som hann lagras.</translation></message>
<message><source>This run keeps its first million steps, its last, and the episodes that failed or covered something new. The rest are counted, but were left out.</source>
    <translation>Körningen behåller sin första miljon steg, sina sista, och episoderna som misslyckades eller täckte något nytt. Resten är räknade men utelämnade.</translation></message>
<message><source>The results are those that this trace gave in run %1.</source>
    <translation>Resultaten är de som spåret gav i körning %1.</translation></message>
<message><source>the trace names no agent; add its path as "agent_file"</source>
    <translation>spåret anger ingen agent; lägg till dess sökväg som "agent_file"</translation></message>
<message><source>A trace holds choices, not results. Run it to see its calls and states.</source>
    <translation>Ett spår innehåller val, inte resultat. Kör det för att se dess anrop och tillstånd.</translation></message>
<message><source>The trace stops before step %1 of %2: the agent no longer has a command '%3'.</source>
    <translation>Spåret stannar före steg %1 av %2: agenten har inte längre något kommando ”%3”.</translation></message>
<message><source>run %1 found no failure to export</source>
    <translation>körning %1 hittade inget felfall att exportera</translation></message>
<message><source>run %1 has no steps stored</source>
    <translation>körning %1 har inga sparade steg</translation></message>
<message><source>there is no step %1; the last is %2</source>
    <translation>det finns inget steg %1; det sista är %2</translation></message>
<message><source>step %1 was left out: past a million steps, a run keeps only its last steps and the episodes that failed or covered something new</source>
    <translation>steg %1 utelämnades: efter en miljon steg behåller en körning bara sina sista steg och de episoder som misslyckades eller täckte något nytt</translation></message>
<message><source>there is no failure to shrink</source>
    <translation>det finns inget felfall att krympa</translation></message>
<message><source>this failure has no trace</source>
    <translation>felfallet saknar spår</translation></message>
<message><source>shrinking was stopped</source>
    <translation>krympningen stoppades</translation></message>
<message><source>the target no longer fails in this way, so there is nothing to shrink</source>
    <translation>testobjektet misslyckas inte längre på det sättet, så det finns inget att krympa</translation></message>
<message><source>--debug works with the native, python and node drivers, whose targets run in Covey's own worker</source>
    <translation>--debug fungerar med drivrutinerna native, python och node, vars testobjekt körs i Coveys egen arbetsprocess</translation></message>
<message><source>the trace makes no call to stop before</source>
    <translation>spåret gör inget anrop att stanna före</translation></message>
<message><source>cannot start '%1'; is it installed?</source>
    <translation>kan inte starta ”%1”; är det installerat?</translation></message>
<message><source>--set: no agent has a constant '%1'</source>
    <translation>--set: ingen agent har en konstant '%1'</translation></message>
<message numerus="yes"><source>it was stopped with %n agent(s) yet to run</source>
    <translation><numerusform>den stoppades med %n agent kvar att köra</numerusform><numerusform>den stoppades med %n agenter kvar att köra</numerusform></translation></message>
<message><source>there is no file named *.agent.json in %1</source>
    <translation>det finns ingen fil som heter *.agent.json i %1</translation></message>
<message><source>'%1' never gave a number, so it was not checked</source>
    <translation>”%1” gav aldrig något tal, så det kontrollerades inte</translation></message>
<message><source>an agent could not run: %1</source>
    <translation>en agent kunde inte köras: %1</translation></message>
<message numerus="yes"><source>no suite has %n of the selected test(s): %1</source>
    <translation><numerusform>%n av de valda testerna finns inte i någon svit: %1</numerusform><numerusform>%n av de valda testerna finns inte i någon svit: %1</numerusform></translation></message>
<message><source>each of the selected tests was skipped, so nothing was checked; raise the budget</source>
    <translation>alla valda tester hoppades över, så ingenting kontrollerades; höj budgeten</translation></message>
<message><source>this agent's driver is not 'suite'</source>
    <translation>agentens drivrutin är inte ”suite”</translation></message>
<message><source>there is no test or agent to choose from; add a suite agent for the project's tests</source>
    <translation>det finns inget test och ingen agent att välja bland; lägg till en svitagent för projektets tester</translation></message>
<message><source>nothing that bears on a test has changed, so none had to run</source>
    <translation>inget som berör ett test har ändrats, så inget behövde köras</translation></message>
<message><source>no test fits in the budget, so nothing was checked; raise the budget</source>
    <translation>inget test ryms i budgeten, så ingenting kontrollerades; höj budgeten</translation></message>
<message><source>'%1' does not list its tests as a Catch2 program does</source>
    <translation>”%1” listar inte sina tester som ett Catch2-program</translation></message>
<message><source>the tests cannot be listed: %1%2</source>
    <translation>testerna kan inte listas: %1%2</translation></message>
<message><source>it did not load within %1 s</source>
    <translation>det lästes inte in inom %1 s</translation></message>
<message><source>it did not end in time; 'timeout_s' gives it longer</source>
    <translation>det avslutades inte i tid; ”timeout_s” ger det längre tid</translation></message>
<message><source>its runner failed outside the test: %1</source>
    <translation>dess testkörare misslyckades utanför testet: %1</translation></message>
<message><source>pytest did not end within %1 s of its last test</source>
    <translation>pytest avslutades inte inom %1 s efter sitt sista test</translation></message>
<message><source>pytest failed after its last test: %1</source>
    <translation>pytest misslyckades efter sitt sista test: %1</translation></message>
<message numerus="yes"><source>the names of %n test(s) are more than their runner takes at once; run them with a suite agent and --run, or lower the budget</source>
    <translation><numerusform>namnen på %n test är mer än testköraren tar på en gång; kör dem med en svitagent och --run, eller sänk budgeten</numerusform><numerusform>namnen på %n tester är mer än testköraren tar på en gång; kör dem med en svitagent och --run, eller sänk budgeten</numerusform></translation></message>
<message numerus="yes"><source>the suite lacks %n test(s): %1</source>
    <translation><numerusform>sviten saknar %n test: %1</numerusform><numerusform>sviten saknar %n tester: %1</numerusform></translation></message>
<message><source>the suite has none of the tests that were asked for</source>
    <translation>sviten har inget av de efterfrågade testerna</translation></message>
<message><source>the suite has no tests; check its 'path' and 'arguments'</source>
    <translation>sviten har inga tester; kontrollera ”path” och ”arguments”</translation></message>
<message><source>no test ran; the options leave none</source>
    <translation>inget test kördes; flaggorna lämnar inget kvar</translation></message>
<message numerus="yes"><source>the suite lacks %n of the test(s) that were asked for; --list names its tests</source>
    <translation><numerusform>sviten saknar %n av de begärda testerna; --list visar dess tester</numerusform><numerusform>sviten saknar %n av de begärda testerna; --list visar dess tester</numerusform></translation></message>
<message><source>every test was skipped, so nothing was checked; give them what they need to run</source>
    <translation>alla tester hoppades över, så ingenting kontrollerades; ge dem vad de behöver för att köras</translation></message>
<message><source>the suite has no tests</source>
    <translation>sviten har inga tester</translation></message>
<message numerus="yes"><source>this list counts %n test(s), but names only %1</source>
    <translation><numerusform>den här listan räknar %n test men nämner bara %1</numerusform><numerusform>den här listan räknar %n tester men nämner bara %1</numerusform></translation></message>
<message><source>pytest could not list all of its tests: %1</source>
    <translation>pytest kunde inte lista alla sina tester: %1</translation></message>
<message><source>pytest has not listed its tests by their ids, since -v or -q is among its options; list them with 'pytest --collect-only --verbosity=-1'</source>
    <translation>pytest har inte listat sina tester med id, eftersom -v eller -q finns bland flaggorna; lista dem med ”pytest --collect-only --verbosity=-1”</translation></message>
<message><source>Covey does not read this form of a list; give a name a line, or a suite with --suite</source>
    <translation>Covey läser inte en lista i den här formen; ange ett namn per rad, eller en svit med --suite</translation></message>
<message><source>this list names no test</source>
    <translation>den här listan nämner inget test</translation></message>
<message><source>It checked too little: %1</source>
    <translation>Den kontrollerade för lite: %1</translation></message>
<message><source>It was skipped: %1</source>
    <translation>Den hoppades över: %1</translation></message>
<message><source>It cannot do its job: %1</source>
    <translation>Den kan inte göra sitt jobb: %1</translation></message>
<message><source>Lower the goal '%1' to the %2% that it reaches.</source>
    <translation>Sänk målet ”%1” till de %2 % som den når.</translation></message>
<message><source>Drop the goal '%1'.</source>
    <translation>Stryk målet ”%1”.</translation></message>
<message><source>Add a command that calls '%1'.</source>
    <translation>Lägg till ett kommando som anropar ”%1”.</translation></message>
<message><source>Call '%2' instead of '%1', which is gone.</source>
    <translation>Anropa ”%2” i stället för ”%1”, som är borta.</translation></message>
<message><source>Remove the commands that call '%1'.</source>
    <translation>Ta bort kommandona som anropar ”%1”.</translation></message>
<message><source>Load '%2' instead of '%1', which is gone.</source>
    <translation>Läs in ”%2” i stället för ”%1”, som är borta.</translation></message>
<message><source>Cover '%2' instead of '%1', which is gone.</source>
    <translation>Täck ”%2” i stället för ”%1”, som är borta.</translation></message>
<message><source>Let '%1' give more help: its runs touch that code.</source>
    <translation>Låt ”%1” ge mer hjälp: dess körningar berör den koden.</translation></message>
<message><source>Raise its 'ask' to %1, so that it asks for help.</source>
    <translation>Höj dess ”ask” till %1, så att den ber om hjälp.</translation></message>
<message><source>Mend the agent or its target, and run the team again.</source>
    <translation>Laga agenten eller dess testobjekt, och kör laget igen.</translation></message>
<message><source>It has never run.</source>
    <translation>Den har aldrig körts.</translation></message>
<message><source>It was out of order, and may have been mended.</source>
    <translation>Den var ur funktion, och kan ha lagats.</translation></message>
<message><source>It or its target has been edited.</source>
    <translation>Den eller dess testobjekt har redigerats.</translation></message>
<message><source>Code that its goals are about has changed.</source>
    <translation>Kod som dess mål gäller har ändrats.</translation></message>
<message><source>Its last run failed.</source>
    <translation>Dess senaste körning misslyckades.</translation></message>
<message><source>Code that its runs touch has changed.</source>
    <translation>Kod som dess körningar berör har ändrats.</translation></message>
<message><source>It has not reached its goals.</source>
    <translation>Den har inte nått sina mål.</translation></message>
<message><source>Its history speaks for a run: %1.</source>
    <translation>Dess historik talar för en körning: %1.</translation></message>
<message><source>a shard is I/N, with I from 1 to N and N at most %1, not '%2'</source>
    <translation>en del är I/N, med I från 1 till N och N högst %1, inte ”%2”</translation></message>
<message><source>It is ready to try again.</source>
    <translation>Den är redo att försöka igen.</translation></message>
<message><source>It has work to do.</source>
    <translation>Den har arbete att göra.</translation></message>
<message><source>It has nothing left to do.</source>
    <translation>Den har inget kvar att göra.</translation></message>
<message><source>Its willingness to ask is %1.</source>
    <translation>Dess villighet att be är %1.</translation></message>
<message><source>Its willingness to give is %1.</source>
    <translation>Dess villighet att ge är %1.</translation></message>
<message><source>Its '%1' is 0.</source>
    <translation>Dess ”%1” är 0.</translation></message>
<message><source>Its '%1' holds.</source>
    <translation>Dess ”%1” gäller.</translation></message>
<message><source>Its '%1' does not hold.</source>
    <translation>Dess ”%1” gäller inte.</translation></message>
<message><source>Its '%1' is faulty: %2</source>
    <translation>Dess ”%1” är felaktigt: %2</translation></message>
<message><source>It took too long.</source>
    <translation>Det tog för lång tid.</translation></message>
<message><source>It cannot reach %1, and does not ask for help.</source>
    <translation>Den når inte %1, och ber inte om hjälp.</translation></message>
<message><source>It cannot reach %1, and nobody helps.</source>
    <translation>Den når inte %1, och ingen hjälper.</translation></message>
<message><source>%1 has helped it before.</source>
    <translation>%1 har hjälpt den förut.</translation></message>
<message><source>There was no time to reach %1.</source>
    <translation>Det fanns inte tid att nå %1.</translation></message>
<message><source>It cannot reach %1, and those who might are on other shards.</source>
    <translation>Den når inte %1, och de som skulle kunna finns i andra delar.</translation></message>
<message><source>It bids more: %1 knows of faults in the changed code.</source>
    <translation>Den bjuder mer: %1 känner till defekter i den ändrade koden.</translation></message>
<message><source>%1 reached what it could not.</source>
    <translation>%1 nådde det som den inte kunde.</translation></message>
<message><source>No other choice of offers covers the need for less.</source>
    <translation>Inget annat val av anbud täcker behovet billigare.</translation></message>
<message><source>It is out of order.</source>
    <translation>Den är ur funktion.</translation></message>
<message><source>Its run ended in a failure.</source>
    <translation>Dess körning slutade med ett felfall.</translation></message>
<message><source>Its run did not get there.</source>
    <translation>Dess körning nådde inte dit.</translation></message>
<message><source>It bids less: %1 has run the same changed code.</source>
    <translation>Den bjuder mindre: %1 har kört samma ändrade kod.</translation></message>
<message><source>It bids more: %1 has found a fault in the same changed code.</source>
    <translation>Den bjuder mer: %1 har hittat en defekt i samma ändrade kod.</translation></message>
<message><source>It ran to help %1.</source>
    <translation>Den kördes för att hjälpa %1.</translation></message>
<message><source>The team was stopped.</source>
    <translation>Laget stoppades.</translation></message>
<message><source>What is left of the budget does not pay for its run.</source>
    <translation>Det som är kvar av budgeten räcker inte till dess körning.</translation></message>
<message><source>It found a fault: %1</source>
    <translation>Den hittade en defekt: %1</translation></message>
<message><source>It has reached %1% of its goals.</source>
    <translation>Den har nått %1 % av sina mål.</translation></message>
<message><source>%1 has asked it something.</source>
    <translation>%1 har frågat den om något.</translation></message>
<message numerus="yes"><source>It has %n trace(s) to share.</source>
    <translation><numerusform>Den har %n spår att dela.</numerusform><numerusform>Den har %n spår att dela.</numerusform></translation></message>
<message><source>It has lately seen no fault there.</source>
    <translation>Den har inte sett någon defekt där på sistone.</translation></message>
<message><source>It has lately seen faults there.</source>
    <translation>Den har sett defekter där på sistone.</translation></message>
<message><source>It has never run, and cannot tell.</source>
    <translation>Den har aldrig körts, och kan inte säga.</translation></message>
<message><source>Its runs never touch that.</source>
    <translation>Dess körningar berör aldrig det.</translation></message>
<message><source>The budget is spent.</source>
    <translation>Budgeten är förbrukad.</translation></message>
<message><source>It reached %1.</source>
    <translation>Den nådde %1.</translation></message>
<message><source>'%1' does not set ask, give, urgency or dedication to a number from 0 to 1</source>
    <translation>”%1” sätter inte ask, give, urgency eller dedication till ett tal från 0 till 1</translation></message>
<message><source>'%1' is not in the team</source>
    <translation>”%1” är inte med i laget</translation></message>
<message><source>'%1' is not a number from 0 to 1</source>
    <translation>”%1” är inget tal från 0 till 1</translation></message>
<message><source>'%1' is not a name</source>
    <translation>”%1” är inget namn</translation></message>
<message><source>this proposal is advice, and no edit</source>
    <translation>förslaget är ett råd, och ingen ändring</translation></message>
<message><source>the agent has changed, and this proposal no longer fits it</source>
    <translation>agenten har ändrats, och förslaget passar inte längre</translation></message>
<message><source>this is not an agent</source>
    <translation>det här är ingen agent</translation></message>
<message numerus="yes"><source>it made %n proposal(s) in its latest run with the team</source>
    <translation><numerusform>den gav %n förslag i sin senaste körning med laget</numerusform><numerusform>den gav %n förslag i sin senaste körning med laget</numerusform></translation></message>
<message><source>The engineer is redesigning it.</source>
    <translation>Ingenjören utformar om den.</translation></message>
<message><source>Its file has a mistake: %1</source>
    <translation>Dess fil har ett fel: %1</translation></message>
<message><source>Its tests cannot be listed: %1</source>
    <translation>Dess tester kan inte listas: %1</translation></message>
<message><source>there is no agent (NAME.agent.json) in this folder or below it</source>
    <translation>det finns ingen agent (NAMN.agent.json) i mappen eller under den</translation></message>
<message><source>the name '%1' is also that of the agent in '%2'; rename one of them</source>
    <translation>namnet ”%1” bärs också av agenten i ”%2”; byt namn på den ena</translation></message>
<message><source>it reports to '%1', which is not in the team</source>
    <translation>den rapporterar till ”%1”, som inte är med i laget</translation></message>
<message><source>No run has shown all that it depends on.</source>
    <translation>Ingen körning har visat allt som den beror på.</translation></message>
<message><source>this is not a folder</source>
    <translation>det här är ingen mapp</translation></message>
<message><source>drifts from %1 to %2 as the run goes on, while resident memory grows by %3 MB</source>
    <translation>driver från %1 till %2 under körningen, medan det använda minnet växer med %3 MB</translation></message>
<message><source>drifts from %1 to %2 as the run goes on</source>
    <translation>driver från %1 till %2 under körningen</translation></message>
<message><source>%1 at %2, %3 at %4</source>
    <translation>%1 vid %2, %3 vid %4</translation></message>
<message><source>grows linearly with %1: %2</source>
    <translation>växer linjärt med %1: %2</translation></message>
<message><source>grows with the square of %1: %2</source>
    <translation>växer kvadratiskt med %1: %2</translation></message>
<message><source>grows faster than the square of %1: %2</source>
    <translation>växer mer än kvadratiskt med %1: %2</translation></message>
<message><source>grows with the logarithm of %1: %2</source>
    <translation>växer logaritmiskt med %1: %2</translation></message>
<message><source>grows with %1: %2</source>
    <translation>växer med %1: %2</translation></message>
<message><source>takes %1, and its limit is %2</source>
    <translation>tar %1, och gränsen är %2</translation></message>
<message><source>should take constant time, but %1</source>
    <translation>borde ta konstant tid, men %1</translation></message>
<message><source>should take time proportional to %1, but %2</source>
    <translation>borde ta tid proportionell mot %1, men %2</translation></message>
<message><source>takes %1, which is %2% more than the %3 of its last %4 passing runs</source>
    <translation>tar %1, vilket är %2 % mer än %3 i de senaste %4 godkända körningarna</translation></message>
<message><source>not confirmed: %1</source>
    <translation>inte bekräftat: %1</translation></message>
<message><source>'afterwards' cannot call the target</source>
    <translation>”afterwards” kan inte anropa testobjektet</translation></message>
<message><source>there is no command '%1'</source>
    <translation>det finns inget kommando ”%1”</translation></message>
<message><source>seemed slow, but was not when measured again</source>
    <translation>verkade långsamt, men var det inte vid en ny mätning</translation></message>
<message><source>the machine's speed was not stored: %1</source>
    <translation>datorns hastighet lagrades inte: %1</translation></message>
<message><source>there is no cycle '%1'</source>
    <translation>det finns ingen cykel '%1'</translation></message>
<message><source>the series has %1 of the %2 values that it takes to judge; add more</source>
    <translation>serien har %1 av de %2 värden som krävs för en bedömning; lägg till fler</translation></message>
<message><source>took %1 times the usual in its latest run alone, which may be a spike; measure it again</source>
    <translation>tog %1 gånger det vanliga bara i sin senaste körning, vilket kan vara en topp; mät igen</translation></message>
<message><source>has %1 of the %2 comparable times that it takes to judge; measure it again</source>
    <translation>har %1 av de %2 jämförbara tider som krävs för att avgöra; mät igen</translation></message>
<message><source>was slower, and only its latest time is back to the usual; measure it again</source>
    <translation>var långsammare, och bara den senaste tiden är tillbaka på det vanliga; mät igen</translation></message>
<message><source>no times of '%1' are stored; run it first</source>
    <translation>inga tider för ”%1” är sparade; kör det först</translation></message>
<message><source>no times are stored; run an agent, or import reports, first</source>
    <translation>inga tider är sparade; kör en agent eller importera rapporter först</translation></message>
<message><source>no series has more than %1 of the %2 times that it takes to judge; measure again, on like machines and with the same constants</source>
    <translation>ingen serie har mer än %1 av de %2 tider som krävs för att avgöra; mät igen, på likadana maskiner och med samma konstanter</translation></message>
<message><source>'%1' was last measured on %2, and such machines have %3 of the %4 times that it takes to judge; measure it again there</source>
    <translation>”%1” mättes senast på %2, och sådana maskiner har %3 av de %4 tider som krävs för att avgöra; mät där igen</translation></message>
<message numerus="yes"><source>Every assertion needs the target, so they were verified only in the usual scope of %n step(s). Set the depth that is enough for you.</source>
    <translation><numerusform>Varje påstående behöver testobjektet, så de verifierades bara i det vanliga omfånget på %n steg. Ange det djup som räcker för dig.</numerusform><numerusform>Varje påstående behöver testobjektet, så de verifierades bara i det vanliga omfånget på %n steg. Ange det djup som räcker för dig.</numerusform></translation></message>
<message><source>Tests on the code</source>
    <translation>Tester på koden</translation></message>
<message><source>Enumeration on the code</source>
    <translation>Uppräkning på koden</translation></message>
<message><source>Enumeration on the model</source>
    <translation>Uppräkning på modellen</translation></message>
<message><source>Full check of the model</source>
    <translation>Full modellkontroll</translation></message>
<message><source>They agree</source>
    <translation>De stämmer överens</translation></message>
<message><source>They agree within the scope</source>
    <translation>De stämmer inom omfånget</translation></message>
<message><source>Not compared</source>
    <translation>Inte jämförda</translation></message>
<message><source>The tests are too weak</source>
    <translation>Testerna är för svaga</translation></message>
<message><source>The scope is too small</source>
    <translation>Omfånget är för litet</translation></message>
<message><source>The model and the code differ</source>
    <translation>Modell och kod skiljer sig</translation></message>
<message><source>The scope misses something</source>
    <translation>Omfånget missar något</translation></message>
<message><source>The last comparison explains what was found beyond it.</source>
    <translation>Den sista jämförelsen förklarar det som hittades bortom det.</translation></message>
<message><source>Give the tests more steps, or a goal that leads there.</source>
    <translation>Ge testerna fler steg, eller ett mål som leder dit.</translation></message>
<message><source>Search deeper, or add to the agent's state what the code remembers.</source>
    <translation>Sök djupare, eller lägg till det som koden minns i agentens tillstånd.</translation></message>
<message><source>Mend the code, or the model if the code is right.</source>
    <translation>Rätta koden, eller modellen om koden har rätt.</translation></message>
<message><source>The model goes wrong beyond the scope. Replay that on the code.</source>
    <translation>Modellen går fel bortom omfånget. Spela upp det på koden.</translation></message>
<message><source>There is no pure model to check. Verify on the target alone.</source>
    <translation>Det finns ingen ren modell att kontrollera. Verifiera bara på testobjektet.</translation></message>
<message><source>It did not end in the usual %1 s. Allow more time, or set a smaller depth.</source>
    <translation>Det blev inte klart på de vanliga %1 s. Tillåt mer tid, eller ange ett mindre djup.</translation></message>
<message numerus="yes"><source>the model has an error after %n step(s): %1</source>
    <translation><numerusform>modellen har ett fel efter %n steg: %1</numerusform><numerusform>modellen har ett fel efter %n steg: %1</numerusform></translation></message>
<message><source>it would be too long</source>
    <translation>det skulle bli för långt</translation></message>
<message><source>it may need an int of more than 32 bits</source>
    <translation>det kan behöva ett heltal på mer än 32 bitar</translation></message>
<message><source>only ints can be computed with, or put in order</source>
    <translation>bara int kan räknas med, eller ordnas</translation></message>
<message><source>only lists and maps can be looked into</source>
    <translation>bara listor och map går att titta i</translation></message>
<message><source>it mixes containers with other values</source>
    <translation>det blandar behållare med andra värden</translation></message>
<message><source>the keys of a map that is written out must be constants</source>
    <translation>nycklarna i en utskriven map måste vara konstanter</translation></message>
<message><source>it has nothing like %1</source>
    <translation>det har inget som liknar %1</translation></message>
<message><source>it grows past %1 items</source>
    <translation>det växer förbi %1 element</translation></message>
<message><source>'%1' cannot be written in Promela: %2</source>
    <translation>”%1” kan inte skrivas i Promela: %2</translation></message>
<message><source>it may depend on the order in which a map was filled</source>
    <translation>det kan bero på ordningen som en map fylldes i</translation></message>
<message><source>it has no value like %1</source>
    <translation>det har inget värde som %1</translation></message>
<message><source>it holds a value of the type %1, or values of several shapes</source>
    <translation>det innehåller ett värde av typen %1, eller värden av flera former</translation></message>
<message><source>The target did not always answer the same sequence in the same way. Make the reset undo all that it remembers, and keep what differs from run to run out of the state.</source>
    <translation>Testobjektet svarade inte alltid likadant på samma följd. Låt återställningen ta bort allt som det minns, och håll det som skiljer mellan körningar utanför tillståndet.</translation></message>
<message><source>A draw has more than %1 values, or a step more than %2 combinations of draws, so only some were tried. Narrow the draws.</source>
    <translation>En dragning har fler än %1 värden, eller ett steg fler än %2 kombinationer av dragningar, så bara några prövades. Snäva in dragningarna.</translation></message>
<message><source>Every assertion needs the target, so none was checked. Verify on the target, or add an invariant about the state.</source>
    <translation>Varje påstående behöver testobjektet, så inget kontrollerades. Verifiera på testobjektet, eller lägg till en invariant om tillståndet.</translation></message>
<message><source>No step ran, so nothing was checked. Allow more depth or more time.</source>
    <translation>Inget steg kördes, så ingenting kontrollerades. Tillåt större djup eller mer tid.</translation></message>
<message><source>The search reached its memory limit of %1 MB. Allow more, set a depth, or make the model smaller.</source>
    <translation>Sökningen nådde sin minnesgräns på %1 MB. Tillåt mer, ange ett djup eller gör modellen mindre.</translation></message>
<message><source>This assumes that the code remembers no more than the agent's state does. Set a depth to try every sequence.</source>
    <translation>Detta förutsätter att koden inte minns mer än agentens tillstånd gör. Ange ett djup för att pröva varje följd.</translation></message>
<message><source>Each step multiplies the states by %1. Narrow the draws to search deeper.</source>
    <translation>Varje steg multiplicerar tillstånden med %1. Begränsa dragningarna för att söka djupare.</translation></message>
<message numerus="yes"><source>The search reached its limit of %n step(s).</source>
    <translation><numerusform>Sökningen nådde sin gräns på %n steg.</numerusform><numerusform>Sökningen nådde sin gräns på %n steg.</numerusform></translation></message>
<message><source>The search reached its memory limit of %1 MB.</source>
    <translation>Sökningen nådde sin minnesgräns på %1 MB.</translation></message>
<message><source>The search reached its time limit of %1 s.</source>
    <translation>Sökningen nådde sin tidsgräns på %1 s.</translation></message>
<message><source>The search was stopped.</source>
    <translation>Sökningen stoppades.</translation></message>
<message><source>The search ended at a failure.</source>
    <translation>Sökningen slutade vid ett felfall.</translation></message>
<message><source>a counterexample did not fail when it was played again</source>
    <translation>ett motexempel misslyckades inte när det spelades upp igen</translation></message>
<message><source>the output would replace %1; name another file</source>
    <translation>utdata skulle ersätta %1; ange en annan fil</translation></message>
<message><source>a history or another database</source>
    <translation>en historik eller en annan databas</translation></message>
<message><source>an agent</source>
    <translation>en agent</translation></message>
<message><source>code that Covey did not write</source>
    <translation>kod som Covey inte har skrivit</translation></message>
<message><source>a file that this command reads</source>
    <translation>en fil som det här kommandot läser</translation></message>
<message><source>a file of the target</source>
    <translation>en fil som hör till testobjektet</translation></message>
<message><source>the corpus of '%1' is damaged</source>
    <translation>korpusen för '%1' är skadad</translation></message>
<message><source>the stored code coverage is damaged</source>
    <translation>den lagrade kodtäckningen är skadad</translation></message>
<message><source>the code coverage of '%1' is damaged</source>
    <translation>kodtäckningen för ”%1” är skadad</translation></message>
<message><source>a history holds at most %1 tests</source>
    <translation>en historik rymmer högst %1 tester</translation></message>
<message><source>a file may hold at most %1 cycles; split it</source>
    <translation>en fil får innehålla högst %1 cykler; dela upp den</translation></message>
<message><source>the results of cycle %1 are damaged</source>
    <translation>resultaten i cykel %1 är skadade</translation></message>
<message><source>cannot make the history's folder: %1</source>
    <translation>kan inte skapa historikens mapp: %1</translation></message>
<message><source>the history is read-only; make it and its folder writable, or name another with --history</source>
    <translation>historiken är skrivskyddad; gör den och dess mapp skrivbara, eller ange en annan med --history</translation></message>
<message><source>the history is damaged, and was left as it is; 'covey history merge' copies the runs that are still whole into another</source>
    <translation>historiken är skadad, och lämnades som den är; ”covey history merge” kopierar de körningar som är hela till en annan</translation></message>
<message><source>this file is not a Covey history, and was left as it is; name another with --history</source>
    <translation>filen är ingen Covey-historik, och lämnades som den är; ange en annan med --history</translation></message>
<message><source>a history is a file, and this is a folder</source>
    <translation>en historik är en fil, och det här är en mapp</translation></message>
<message><source>the history was written by a newer Covey (format %1; this one reads up to %2), and was left as it is; upgrade Covey, or name another with --history</source>
    <translation>historiken skrevs av en nyare Covey (format %1; denna läser upp till %2), och lämnades som den är; uppgradera Covey, eller ange en annan med --history</translation></message>
<message><source>the history's disk is full; free some space, or name another with --history</source>
    <translation>historikens disk är full; frigör utrymme, eller ange en annan historik med --history</translation></message>
<message><source>this file is damaged or is not a Covey history, and was left as it is; name another with --history</source>
    <translation>filen är skadad eller ingen Covey-historik, och lämnades som den är; ange en annan med --history</translation></message>
<message><source>another program has kept the history to itself for %1 s; close it and try again</source>
    <translation>ett annat program har låst historiken i %1 s; stäng det och försök igen</translation></message>
<message><source>cannot use the history: %1</source>
    <translation>kan inte använda historiken: %1</translation></message>
<message><source>there is no run '%1'; 'covey history list' shows those that there are</source>
    <translation>det finns ingen körning ”%1”; ”covey history list” visar de som finns</translation></message>
<message><source>a tag is 1 to %1 characters of text</source>
    <translation>en etikett är 1 till %1 tecken text</translation></message>
<message><source>some of the recorded steps are missing</source>
    <translation>några av de inspelade stegen saknas</translation></message>
<message><source>its failures do not match its verdict</source>
    <translation>dess felfall stämmer inte med dess utslag</translation></message>
<message><source>the file is damaged: %1</source>
    <translation>filen är skadad: %1</translation></message>
<message><source>table '%1' has rows that belong to nothing in '%2'</source>
    <translation>tabellen ”%1” har rader som inte hör till något i ”%2”</translation></message>
<message><source>run %1: %2</source>
    <translation>körning %1: %2</translation></message>
<message><source>the recorded agent is missing</source>
    <translation>den inspelade agenten saknas</translation></message>
<message><source>the recorded agent is damaged</source>
    <translation>den inspelade agenten är skadad</translation></message>
<message><source>the recorded agent cannot be read: %1</source>
    <translation>den inspelade agenten kan inte läsas: %1</translation></message>
<message><source>the run's report is missing</source>
    <translation>körningens rapport saknas</translation></message>
<message><source>these steps of run %1 are no longer in the history</source>
    <translation>dessa steg i körning %1 finns inte längre i historiken</translation></message>
<message><source>the recorded steps are damaged</source>
    <translation>de inspelade stegen är skadade</translation></message>
<message><source>run %1 is damaged, and was not copied</source>
    <translation>körning %1 är skadad, och kopierades inte</translation></message>
<message><source>table '%1' is damaged, and was not all copied</source>
    <translation>tabellen ”%1” är skadad, och kopierades inte helt</translation></message>
<message><source>there is no run %1; 'covey history list' shows those that there are</source>
    <translation>det finns ingen körning %1; ”covey history list” visar de som finns</translation></message>
<message><source>the recorded constants are damaged</source>
    <translation>de inspelade konstanterna är skadade</translation></message>
<message><source>a stored run of the team is damaged</source>
    <translation>en lagrad körning av laget är skadad</translation></message>
<message><source>there is no run %1 of the team</source>
    <translation>det finns ingen körning %1 av laget</translation></message>
<message><source>table '%1' is damaged</source>
    <translation>tabellen ”%1” är skadad</translation></message>
<message><source>'%1' is a local that nothing reads; to keep it between steps, add it to the state or mend its spelling</source>
    <translation>”%1” är en lokal variabel som inget läser; lägg till den i tillståndet eller rätta stavningen för att behålla den mellan stegen</translation></message>
<message><source>the target is confined: it runs in a scratch folder, and may write or signal nothing outside it; "confined": false in 'target' lifts that</source>
    <translation>testobjektet är avskärmat: det körs i en tillfällig mapp och får varken skriva eller skicka signaler utanför den; "confined": false i ”target” upphäver det</translation></message>
<message><source>null</source>
    <translation>null</translation></message>
<message><source>true</source>
    <translation>true</translation></message>
<message><source>false</source>
    <translation>false</translation></message>
<message><source>the number %1</source>
    <translation>talet %1</translation></message>
<message><source>the string '%1'</source>
    <translation>strängen ”%1”</translation></message>
<message><source>a number from %1 to %2</source>
    <translation>ett tal från %1 till %2</translation></message>
<message><source>a number of %1 or more</source>
    <translation>ett tal på minst %1</translation></message>
<message><source>'%1' must be %2, not %3</source>
    <translation>”%1” måste vara %2, inte %3</translation></message>
<message><source>unknown field '%1'; did you mean '%2'?</source>
    <translation>okänt fält ”%1”; menade du ”%2”?</translation></message>
<message><source>unknown field '%1'; '%2' can have %3</source>
    <translation>okänt fält ”%1”; ”%2” kan ha %3</translation></message>
<message><source>the field '%1' is missing; add it</source>
    <translation>fältet ”%1” saknas; lägg till det</translation></message>
<message><source>a string or a list of strings</source>
    <translation>en sträng eller en lista av strängar</translation></message>
<message><source>unknown %1 '%2'; none is declared</source>
    <translation>”%2” (%1) är okänt; inget är deklarerat</translation></message>
<message><source>unknown %1 '%2'; choose from %3</source>
    <translation>”%2” (%1) är okänt; välj bland %3</translation></message>
<message><source>this assigns, and checks nothing; write == to compare, or move it to 'act' or 'adapt'</source>
    <translation>detta tilldelar och kontrollerar ingenting; skriv == för att jämföra, eller flytta det till ”act” eller ”adapt”</translation></message>
<message><source>this compares, and nothing looks at the result; write = to assign, or put it in 'assert' or require()</source>
    <translation>detta jämför, och inget ser på resultatet; skriv = för att tilldela, eller lägg det i ”assert” eller require()</translation></message>
<message><source>this agent has format version %1, and this Covey reads up to %2; update Covey</source>
    <translation>agenten har formatversion %1, och denna Covey läser upp till %2; uppdatera Covey</translation></message>
<message><source>'covey' must be the format version, %1, not %2</source>
    <translation>”covey” måste vara formatversionen, %1, inte %2</translation></message>
<message><source>'name' is empty; write one</source>
    <translation>”name” är tomt; skriv ett namn</translation></message>
<message><source>there is already a %1 named '%2'; rename one</source>
    <translation>”%2” (%1) finns redan; byt namn på det ena</translation></message>
<message><source>the field 'driver' is missing; add it, or remove 'target' for a pure model</source>
    <translation>fältet ”driver” saknas; lägg till det, eller ta bort ”target” för en ren modell</translation></message>
<message><source>'at' must be two numbers, [x, y]</source>
    <translation>”at” måste vara två tal, [x, y]</translation></message>
<message><source>'%1' cannot be a name; use letters, digits and underscores, and no reserved word</source>
    <translation>”%1” kan inte vara ett namn; använd bokstäver, siffror och understreck, och inget reserverat ord</translation></message>
<message><source>'%1' is already a constant, a state variable or a definition; rename one</source>
    <translation>”%1” är redan en konstant, tillståndsvariabel eller definition; byt namn på den ena</translation></message>
<message><source>there is no constant '%1' to set</source>
    <translation>det finns ingen konstant ”%1” att sätta</translation></message>
<message><source>'%1' cannot name a definition; write it like 'full' or 'has_key(k)'</source>
    <translation>”%1” kan inte namnge en definition; skriv som ”full” eller ”has_key(k)”</translation></message>
<message><source>'%1' needs one expression</source>
    <translation>”%1” behöver ett enda uttryck</translation></message>
<message><source>a goal needs 'cover', 'reach', 'maximize' or 'minimize'</source>
    <translation>ett mål behöver ”cover”, ”reach”, ”maximize” eller ”minimize”</translation></message>
<message><source>'of' names a file or FILE:FUNCTION; 'lines' and 'branches' need it, and no other goal takes it</source>
    <translation>”of” anger en fil eller FIL:FUNKTION; ”lines” och ”branches” behöver det, och inget annat mål tar det</translation></message>
<message><source>there are %1 commands, and the limit is %2; split the agent</source>
    <translation>det finns %1 kommandon, och gränsen är %2; dela upp agenten</translation></message>
<message><source>the field 'commands' is missing; add it</source>
    <translation>fältet ”commands” saknas; lägg till det</translation></message>
<message><source>there are no commands yet, so the agent has nothing to do</source>
    <translation>det finns inga kommandon än, så agenten har inget att göra</translation></message>
<message><source>'proportional' needs 'to', and nothing else takes it</source>
    <translation>”proportional” behöver ”to”, och inget annat tar det</translation></message>
<message><source>'within' must be a whole number of steps, not %1</source>
    <translation>”within” måste vara ett helt antal steg, inte %1</translation></message>
<message><source>'%1' in the adapt of %2 reads a result of the target, so there is no pure model</source>
    <translation>”%1” i adapt för %2 läser ett resultat från testobjektet, så det finns ingen ren modell</translation></message>
<message><source>'%1' is not in the code that was measured; did you mean '%2'?</source>
    <translation>”%1” finns inte i den mätta koden; menade du ”%2”?</translation></message>
<message><source>no code was measured: the target's Python needs the package 'coverage'</source>
    <translation>ingen kod mättes: testobjektets Python behöver paketet ”coverage”</translation></message>
<message><source>no code was measured: build the target with --coverage, and let it exit in good order</source>
    <translation>ingen kod mättes: bygg testobjektet med --coverage, och låt det avslutas ordentligt</translation></message>
<message><source>an empty list has no %1 item</source>
    <translation>en tom lista har inget element för %1()</translation></message>
<message><source>a list of %1 has no slice from %2 to %3</source>
    <translation>en lista med längden %1 har inget utsnitt från %2 till %3</translation></message>
<message><source>NaN cannot be sorted</source>
    <translation>NaN kan inte sorteras</translation></message>
<message><source>%1 cannot be converted with %2()</source>
    <translation>%1 kan inte omvandlas med %2()</translation></message>
<message><source>clause %1 of the format is unfinished, too precise, or has no value</source>
    <translation>platshållare %1 i formatet är ofullständig, för exakt eller saknar värde</translation></message>
<message><source>clause %1 of the format does not fit %2</source>
    <translation>platshållare %1 i formatet passar inte %2</translation></message>
<message><source>'%1' needs at least one number</source>
    <translation>”%1” behöver minst ett tal</translation></message>
<message><source>cannot shift by %1 bits</source>
    <translation>kan inte skifta %1 bitar</translation></message>
<message><source>a percentile is from 0 to 100, not %1</source>
    <translation>en percentil går från 0 till 100, inte %1</translation></message>
<message><source>a string of %1 characters has no position %2</source>
    <translation>en sträng med %1 tecken har ingen position %2</translation></message>
<message><source>the substring would end at %1, before its start at %2</source>
    <translation>delsträngen skulle sluta vid %1, före sin början vid %2</translation></message>
<message><source>not a regular expression: %1</source>
    <translation>inte ett reguljärt uttryck: %1</translation></message>
<message><source>out of range: timestamps are in the years 1 to 9999, and durations within 292 years</source>
    <translation>utanför intervallet: tidsstämplar ligger i åren 1 till 9999, och varaktigheter inom 292 år</translation></message>
<message><source>%1 is not a timestamp such as '2009-02-13T23:31:30Z'</source>
    <translation>%1 är ingen tidsstämpel som ”2009-02-13T23:31:30Z”</translation></message>
<message><source>%1 is not a duration such as '1h30m' or '0.5s'</source>
    <translation>%1 är ingen varaktighet som ”1h30m” eller ”0.5s”</translation></message>
<message><source>unknown time zone %1</source>
    <translation>okänd tidszon %1</translation></message>
<message><source>%1; such a handle can only be compared, so copy it out with data() or leave this to the target</source>
    <translation>%1; ett sådant handtag kan bara jämföras, så kopiera ut det med data() eller överlåt detta till testobjektet</translation></message>
<message><source>'%1' does not work on %2</source>
    <translation>”%1” fungerar inte på %2</translation></message>
<message><source>'%1' can be used only in 'afterwards'</source>
    <translation>”%1” kan bara användas i ”afterwards”</translation></message>
<message><source>expected true or false, not %1</source>
    <translation>väntade true eller false, inte %1</translation></message>
<message><source>the expression needs more than the limit of %1 operations</source>
    <translation>uttrycket behöver mer än gränsen på %1 operationer</translation></message>
<message><source>only a handle can be called</source>
    <translation>bara ett handtag kan anropas</translation></message>
<message><source>unknown function '%1'; did you mean '%2'?</source>
    <translation>okänd funktion ”%1”; menade du ”%2”?</translation></message>
<message><source>unknown function '%1'</source>
    <translation>okänd funktion ”%1”</translation></message>
<message><source>'%1' is used as %2</source>
    <translation>”%1” används som %2</translation></message>
<message><source>kwargs() can only be the last argument of a call to the target</source>
    <translation>kwargs() kan bara vara sista argumentet i ett anrop till testobjektet</translation></message>
<message><source>any.instance takes a file's name in quotes, or the name of a constant</source>
    <translation>any.instance tar ett filnamn inom citattecken, eller namnet på en konstant</translation></message>
<message><source>expected a name for the macro's variable</source>
    <translation>väntade ett namn på makrots variabel</translation></message>
<message><source>'%1' is state, which only 'reset' and 'adapt' may assign, not '%2'; use a local and assign it in 'adapt'</source>
    <translation>”%1” hör till tillståndet, som bara ”reset” och ”adapt” får tilldela, inte ”%2”; använd en lokal variabel och tilldela den i ”adapt”</translation></message>
<message><source>'%1' is a constant, and cannot be assigned; move it to the state</source>
    <translation>”%1” är en konstant, och kan inte tilldelas; flytta den till tillståndet</translation></message>
<message><source>'%1' is a definition, and cannot be assigned</source>
    <translation>”%1” är en definition, och kan inte tilldelas</translation></message>
<message><source>'mode' cannot be assigned; give the command a 'to'</source>
    <translation>”mode” kan inte tilldelas; ge kommandot ett ”to”</translation></message>
<message><source>'sut' is the target, and cannot be assigned</source>
    <translation>”sut” är testobjektet, och kan inte tilldelas</translation></message>
<message><source>the backquote is not closed</source>
    <translation>den bakåtvända apostrofen är inte stängd</translation></message>
<message><source>unexpected ';'; give each statement a string of its own, in a list</source>
    <translation>oväntat ”;”; ge varje sats en egen sträng, i en lista</translation></message>
<message><source>unexpected character '%1'</source>
    <translation>oväntat tecken ”%1”</translation></message>
<message><source>the number %1 is too large</source>
    <translation>talet %1 är för stort</translation></message>
<message><source>the integer %1 does not fit in 64 bits</source>
    <translation>heltalet %1 ryms inte i 64 bitar</translation></message>
<message><source>the string has no closing %1</source>
    <translation>strängen saknar avslutande %1</translation></message>
<message><source>'%1' is not an escape; for a backslash write two</source>
    <translation>”%1” är ingen escapesekvens; skriv två för ett omvänt snedstreck</translation></message>
<message><source>with its definitions written out, the code has more than %1 parts or nesting deeper than %2 levels</source>
    <translation>med definitionerna utskrivna har koden mer än %1 delar eller nästling djupare än %2 nivåer</translation></message>
<message><source>unknown name '%1'; did you mean '%2'?</source>
    <translation>okänt namn ”%1”; menade du ”%2”?</translation></message>
<message><source>unknown name '%1'</source>
    <translation>okänt namn ”%1”</translation></message>
<message><source>unknown name '%1'; add it to the state or the constants, or assign it earlier in this step</source>
    <translation>okänt namn ”%1”; lägg till det i tillståndet eller konstanterna, eller tilldela det tidigare i steget</translation></message>
<message><source>'%1' is used as %1(%2)</source>
    <translation>”%1” används som %1(%2)</translation></message>
<message><source>'%1' is defined in terms of itself</source>
    <translation>”%1” definieras med sig själv</translation></message>
<message><source>in the definition of '%1': %2</source>
    <translation>i definitionen av ”%1”: %2</translation></message>
<message><source>'%1' cannot be used in '%2', which must be pure: it neither draws nor calls the target</source>
    <translation>”%1” kan inte användas i ”%2”, som måste vara rent: det varken drar eller anropar testobjektet</translation></message>
<message><source>'%1' needs a target, and this agent has none</source>
    <translation>”%1” behöver ett testobjekt, och agenten har inget</translation></message>
<message><source>%1 cannot be called</source>
    <translation>%1 kan inte anropas</translation></message>
<message><source>%1 has no method '%2' of %3 arguments</source>
    <translation>%1 har ingen metod ”%2” med %3 argument</translation></message>
<message><source>kwargs() takes a map, not %1</source>
    <translation>kwargs() tar en map, inte %1</translation></message>
<message><source>any.of has an empty list to draw from; guard the command with a condition</source>
    <translation>any.of har en tom lista att dra ur; skydda kommandot med ett villkor</translation></message>
<message><source>any.string has an empty alphabet</source>
    <translation>any.string har ett tomt alfabet</translation></message>
<message><source>%1 has an empty range to draw from: %2 to %3</source>
    <translation>%1 har ett tomt intervall att dra ur: %2 till %3</translation></message>
<message><source>this expression must be pure, and may only compare a handle with null; keep what it needs in the state</source>
    <translation>uttrycket måste vara rent, och får bara jämföra ett handtag med null; håll det som behövs i tillståndet</translation></message>
<message><source>what the agent requires does not hold</source>
    <translation>det som agenten kräver gäller inte</translation></message>
<message><source>expected a list or a map to go through, not %1</source>
    <translation>väntade en lista eller en map att gå igenom, inte %1</translation></message>
<message><source>the key %1 appears twice</source>
    <translation>nyckeln %1 förekommer två gånger</translation></message>
<message><source>this would change a copy of the target's data, and be lost</source>
    <translation>det här skulle ändra en kopia av testobjektets data, och gå förlorat</translation></message>
<message><source>'%1' does not mix %2 and %3; convert one with int() or double()</source>
    <translation>”%1” blandar inte %2 och %3; omvandla det ena med int() eller double()</translation></message>
<message><source>division by zero</source>
    <translation>division med noll</translation></message>
<message><source>%1 %2 %3 overflows 64 bits</source>
    <translation>%1 %2 %3 ryms inte i 64 bitar</translation></message>
<message><source>the nesting of the value is deeper than %1 levels</source>
    <translation>värdets nästling är djupare än %1 nivåer</translation></message>
<message><source>a list or map inside another holds more than %1 values in all</source>
    <translation>en lista eller map inuti en annan innehåller sammanlagt fler än %1 värden</translation></message>
<message><source>the negative of %1 overflows 64 bits</source>
    <translation>negationen av %1 ryms inte i 64 bitar</translation></message>
<message><source>%1 cannot be used as an index or a key</source>
    <translation>%1 kan inte användas som index eller nyckel</translation></message>
<message><source>there is no item %1 in a list of %2</source>
    <translation>det finns inget element %1 i en lista med längden %2</translation></message>
<message><source>%1 has no field or item %2</source>
    <translation>%1 har inget fält eller element %2</translation></message>
<message><source>there is no key %1 in %2</source>
    <translation>det finns ingen nyckel %1 i %2</translation></message>
<message><source>'in' needs a list or a map, not %1</source>
    <translation>”in” behöver en lista eller en map, inte %1</translation></message>
<message><source>a key must be a string, an integer or a bool, not %1</source>
    <translation>en nyckel måste vara en sträng, ett heltal eller en bool, inte %1</translation></message>
<message><source>unexpected '='; nothing can be assigned here, and '==' compares</source>
    <translation>oväntat ”=”; inget kan tilldelas här, och ”==” jämför</translation></message>
<message><source>only a name, an item or a field can stand before '%1'</source>
    <translation>bara ett namn, ett element eller ett fält kan stå före ”%1”</translation></message>
<message><source>the nesting of this expression is deeper than %1 levels; split it into definitions</source>
    <translation>uttryckets nästling är djupare än %1 nivåer; dela upp det i definitioner</translation></message>
<message><source>expected '%1' before the end</source>
    <translation>väntade ”%1” före slutet</translation></message>
<message><source>expected '%1', not '%2'</source>
    <translation>väntade ”%1”, inte ”%2”</translation></message>
<message><source>unexpected '%1'; write '%2'</source>
    <translation>oväntat ”%1”; skriv ”%2”</translation></message>
<message><source>unexpected '%1'</source>
    <translation>oväntat ”%1”</translation></message>
<message><source>expected a name after '.'</source>
    <translation>väntade ett namn efter ”.”</translation></message>
<message><source>expected a value before the end</source>
    <translation>väntade ett värde före slutet</translation></message>
<message><source>expected a value, not '%1'</source>
    <translation>väntade ett värde, inte ”%1”</translation></message>
<message><source>'%1' is a reserved word; choose another name</source>
    <translation>”%1” är ett reserverat ord; välj ett annat namn</translation></message>
<message><source>%1 in %2</source>
    <translation>%1 i %2</translation></message>
<message><source>no check was reached, such as '%1'; allow more steps, or see that the conditions on the way to it can hold and that its command is not skipped</source>
    <translation>ingen kontroll nåddes, till exempel ”%1”; tillåt fler steg, eller se till att villkoren på vägen dit kan gälla och att dess kommando inte hoppas över</translation></message>
<message><source>the agent's only checks are in 'afterwards', which needs a run</source>
    <translation>agentens enda kontroller finns i ”afterwards”, som kräver en körning</translation></message>
<message><source>each one raised, such as %1: %2; make the draws fit, or mend the target</source>
    <translation>vart och ett kastade ett undantag, till exempel %1: %2; anpassa dragningarna, eller laga testobjektet</translation></message>
<message><source>no call reached the target's logic, and '%1' passes either way: %2</source>
    <translation>inget anrop nådde testobjektets logik, och ”%1” godkänns hur det än går: %2</translation></message>
<message><source>the call did not return</source>
    <translation>anropet returnerade inte</translation></message>
<message><source>expected a number or null, not %1</source>
    <translation>väntade ett tal eller null, inte %1</translation></message>
<message><source>no command is enabled after the reset; look at the conditions</source>
    <translation>inget kommando är tillgängligt efter återställningen; se över villkoren</translation></message>
<message><source>the stored state does not fit the agent</source>
    <translation>det lagrade tillståndet passar inte agenten</translation></message>
<message numerus="yes"><source>: %n item(s) against %1</source>
    <translation><numerusform>: %n element mot %1</numerusform><numerusform>: %n element mot %1</numerusform></translation></message>
<message><source>: only one side has it</source>
    <translation>: bara ena sidan har det</translation></message>
<message><source>the system refused a call (%1), and %2</source>
    <translation>systemet nekade ett anrop (%1), och %2</translation></message>
<message><source>the target looked in its scratch folder for a file that is in the agent's (%1); "directory": "." in 'target' lets it read there</source>
    <translation>testobjektet letade i sin tillfälliga mapp efter en fil som ligger i agentens (%1); "directory": "." i ”target” låter det läsa där</translation></message>
<message numerus="yes"><source>%1: %2 did not hold within %n step(s) of %3</source>
    <translation><numerusform>%1: %2 gällde inte inom %n steg efter %3</numerusform><numerusform>%1: %2 gällde inte inom %n steg efter %3</numerusform></translation></message>
<message><source>%1: %2 does not hold, and no command is enabled</source>
    <translation>%1: %2 gäller inte, och inget kommando är tillgängligt</translation></message>
<message><source>%1 is NaN, which is within no limit; give null while there is nothing to measure</source>
    <translation>%1 är NaN, som inte ligger inom någon gräns; ge null så länge det inte finns något att mäta</translation></message>
<message><source>%1 is %2, above the limit of %3</source>
    <translation>%1 är %2, över gränsen %3</translation></message>
<message><source>%1 is %2, below the limit of %3</source>
    <translation>%1 är %2, under gränsen %3</translation></message>
<message><source>sleep() takes a number of milliseconds, not %1</source>
    <translation>sleep() tar ett antal millisekunder, inte %1</translation></message>
<message><source>env() takes a name, not %1</source>
    <translation>env() tar ett namn, inte %1</translation></message>
<message><source>stopped before step %1: '%2' is not enabled there</source>
    <translation>stannade före steg %1: ”%2” är inte tillgängligt där</translation></message>
<message><source>stopped before step %1: the agent has no command '%2'</source>
    <translation>stannade före steg %1: agenten har inget kommando ”%2”</translation></message>
<message><source>stopped after step %1: the recorded value does not fit '%2', so the nearest one was used</source>
    <translation>stannade efter steg %1: det inspelade värdet passar inte ”%2”, så det närmaste användes</translation></message>
<message><source>this trace has steps that overlap, and this Covey runs only one step at a time</source>
    <translation>detta spår har steg som överlappar, och denna Covey kör bara ett steg i taget</translation></message>
<message><source>a draw is written like {"int": 5}, with one of %1 and a value of that type</source>
    <translation>en dragning skrivs som {"int": 5}, med något av %1 och ett värde av den typen</translation></message>
<message><source>'%1' must be a whole number from 0 to %2</source>
    <translation>'%1' måste vara ett heltal från 0 till %2</translation></message>
<message><source>an attachment has either 'text', or 'bytes' in base64</source>
    <translation>en bilaga har antingen 'text' eller 'bytes' i base64</translation></message>
<message><source>unknown kind of failure</source>
    <translation>okänt slags felfall</translation></message>
<message><source>this is not a trace: the field 'covey_trace' is missing</source>
    <translation>det här är inget spår: fältet ”covey_trace” saknas</translation></message>
<message><source>'covey_trace' must be the format version, %1, not %2</source>
    <translation>”covey_trace” måste vara formatversionen, %1, inte %2</translation></message>
<message><source>this trace has format version %1, and this Covey reads up to %2; update Covey</source>
    <translation>spåret har formatversion %1, och denna Covey läser upp till %2; uppdatera Covey</translation></message>
<message><source>broke “%1”: %2</source>
    <translation>bröt mot ”%1”: %2</translation></message>
<message numerus="yes"><source>%1 of %n probe(s)</source>
    <translation><numerusform>%1 av %n prov</numerusform><numerusform>%1 av %n prov</numerusform></translation></message>
<message numerus="yes"><source>%n earlier step(s)</source>
    <translation><numerusform>%n tidigare steg</numerusform><numerusform>%n tidigare steg</numerusform></translation></message>
<message numerus="yes"><source>%n smaller case(s)</source>
    <translation><numerusform>%n mindre fall</numerusform><numerusform>%n mindre fall</numerusform></translation></message>
<message><source>The check held in %1.</source>
    <translation>Kontrollen höll i %1.</translation></message>
<message><source>The check held in %1 and %2.</source>
    <translation>Kontrollen höll i %1 och %2.</translation></message>
<message><source>The check held in %1, %2 and %3.</source>
    <translation>Kontrollen höll i %1, %2 och %3.</translation></message>
<message><source>outside a step</source>
    <translation>utanför ett steg</translation></message>
<message><source>another check of %1</source>
    <translation>en annan kontroll av %1</translation></message>
<message><source>the recorded coverage is damaged</source>
    <translation>den inspelade täckningen är skadad</translation></message>
<message><source>that step was not kept</source>
    <translation>det steget behölls inte</translation></message>
<message><source>the start of this episode was not kept, so it cannot be run again</source>
    <translation>episodens början behölls inte, så den kan inte köras igen</translation></message>
<message><source>this trace has not been run, so its states are not known</source>
    <translation>spåret har inte körts, så dess tillstånd är okända</translation></message>
<message><source>it gives neither true nor false</source>
    <translation>det ger varken true eller false</translation></message>
<message><source>the expression fails at every step: %1</source>
    <translation>uttrycket misslyckas i varje steg: %1</translation></message>
<message><source>Its runs touch nothing that has changed.</source>
    <translation>Dess körningar berör inget som har ändrats.</translation></message>
<message><source>This shard has no member, so none had to run.</source>
    <translation>Den här delen har ingen medlem, så ingen behövde köras.</translation></message>
<message><source>Nothing that the members use has changed, so none had to run.</source>
    <translation>Inget som medlemmarna använder har ändrats, så ingen behövde köras.</translation></message>
<message numerus="yes"><source>%n agent(s) checked too little; each says what is missing.</source>
    <translation><numerusform>%n agent kontrollerade för lite; var och en anger vad som saknas.</numerusform><numerusform>%n agenter kontrollerade för lite; var och en anger vad som saknas.</numerusform></translation></message>
<message><source>Every test was skipped, so nothing was checked; give them what they need to run.</source>
    <translation>Alla tester hoppades över, så ingenting kontrollerades; ge dem vad de behöver för att köras.</translation></message>
<message><source>The budget paid for no run, so nothing was checked; raise it.</source>
    <translation>Budgeten räckte inte till någon körning, så ingenting kontrollerades; höj den.</translation></message>
<message><source>this constant cannot be divided by %1</source>
    <translation>konstanten kan inte delas med %1</translation></message>
<message><source>this declaration is nested more than %1 levels deep</source>
    <translation>deklarationen är nästlad mer än %1 nivåer djupt</translation></message>
<message><source>the C text ends where %1 should be</source>
    <translation>C-texten slutar där %1 borde stå</translation></message>
<message><source>expected %1 in the C text, not '%2'</source>
    <translation>väntade %1 i C-texten, inte ”%2”</translation></message>
<message><source>an alignment is a power of two, up to %1</source>
    <translation>en justering är en tvåpotens, högst %1</translation></message>
<message><source>the attribute '%1' is not supported</source>
    <translation>attributet ”%1” stöds inte</translation></message>
<message><source>only a struct's definition or a field can be given an alignment</source>
    <translation>bara en structs definition eller ett fält kan ges en justering</translation></message>
<message><source>'%1' is not a C type</source>
    <translation>”%1” är ingen C-typ</translation></message>
<message><source>'%1' cannot hold a bit-field of %2 bits</source>
    <translation>”%1” rymmer inte ett bitfält på %2 bitar</translation></message>
<message><source>'%1' is defined twice</source>
    <translation>”%1” definieras två gånger</translation></message>
<message><source>bit-fields in a packed struct are not supported</source>
    <translation>bitfält i en packad struct stöds inte</translation></message>
<message><source>the struct '%1' is larger than 4 GB</source>
    <translation>struct ”%1” är större än 4 GB</translation></message>
<message><source>an array cannot have %1 items</source>
    <translation>en array kan inte ha %1 element</translation></message>
<message><source>'%1' needs a pointer, such as '%1 %2* %3'</source>
    <translation>”%1” behöver en pekare, till exempel ”%1 %2* %3”</translation></message>
<message><source>an '%1' parameter needs a name other than 'result': that is its key in the reply</source>
    <translation>en ”%1”-parameter behöver ett annat namn än ”result”: det är dess nyckel i svaret</translation></message>
<message><source>say how long '%1' is, as in 'out char %1[256]', or drop 'out' and pass a buffer()</source>
    <translation>ange hur lång ”%1” är, som i ”out char %1[256]”, eller stryk ”out” och skicka en buffer()</translation></message>
<message><source>'%1' has no size, so it can only be used behind a pointer</source>
    <translation>”%1” saknar storlek, och kan därför bara användas bakom en pekare</translation></message>
<message><source>unknown type '%1'; did you mean '%2'? Otherwise define it in 'types'</source>
    <translation>okänd typ ”%1”; menade du ”%2”? Definiera den annars i ”types”</translation></message>
<message><source>unknown type '%1'; define it in 'types', or use it behind a pointer</source>
    <translation>okänd typ ”%1”; definiera den i ”types”, eller använd den bakom en pekare</translation></message>
<message><source>'%1' needs a return type, as in 'void %1(...)'</source>
    <translation>”%1” behöver en returtyp, som i ”void %1(...)”</translation></message>
<message><source>expected the function's name, as in 'int add(int a, int b)'</source>
    <translation>väntade funktionens namn, som i ”int add(int a, int b)”</translation></message>
<message><source>a struct with an alignment of its own can only be passed behind a pointer</source>
    <translation>en struct med egen justering kan bara skickas bakom en pekare</translation></message>
<message><source>unexpected '%1' after the prototype; give each function an item of its own</source>
    <translation>oväntat ”%1” efter prototypen; ge varje funktion en egen post</translation></message>
<message><source>'#pragma pack' is not read; use __attribute__((packed))</source>
    <translation>”#pragma pack” läses inte; använd __attribute__((packed))</translation></message>
<message><source>cannot keep the build in '%1': %2; XDG_CACHE_HOME names another folder</source>
    <translation>kan inte spara bygget i ”%1”: %2; XDG_CACHE_HOME anger en annan mapp</translation></message>
<message><source>'%1' does not compile</source>
    <translation>”%1” går inte att kompilera</translation></message>
<message><source>the sources do not link</source>
    <translation>källfilerna går inte att länka</translation></message>
<message><source>%1; install GCC or Clang, or name one in %2</source>
    <translation>%1; installera GCC eller Clang, eller ange en kompilator i %2</translation></message>
<message><source>expected a list of objects, each with 'directory', 'file', and 'command' or 'arguments'</source>
    <translation>väntade en lista av objekt, vart och ett med ”directory”, ”file” och ”command” eller ”arguments”</translation></message>
<message><source>'%1' is no C or C++ source; its name must end in .c, .cc, .cpp or .cxx</source>
    <translation>”%1” är ingen C- eller C++-källfil; namnet måste sluta på .c, .cc, .cpp eller .cxx</translation></message>
<message><source>there is no file '%1'</source>
    <translation>det finns ingen fil ”%1”</translation></message>
<message><source>the sources were not compiled within %1 minutes</source>
    <translation>källfilerna kompilerades inte inom %1 minuter</translation></message>
<message><source>the build broke off: %1</source>
    <translation>bygget avbröts: %1</translation></message>
<message><source>cannot make the temporary folder '%1': %2</source>
    <translation>kan inte skapa den tillfälliga mappen ”%1”: %2</translation></message>
<message><source>a suite has tests and no steps, so it can only be run</source>
    <translation>en svit har tester och inga steg, så den kan bara köras</translation></message>
<message><source>the driver '%1' is not available</source>
    <translation>drivrutinen ”%1” är inte tillgänglig</translation></message>
<message><source>there is no folder '%1'</source>
    <translation>det finns ingen mapp ”%1”</translation></message>
<message><source>the target was killed by signal %1</source>
    <translation>testobjektet dödades av signal %1</translation></message>
<message><source>the target was killed by SIG%1 (%2)</source>
    <translation>testobjektet dödades av SIG%1 (%2)</translation></message>
<message><source>the target ended its process with status %1</source>
    <translation>testobjektet avslutade sin process med status %1</translation></message>
<message><source>give '%1' or '%2', not both</source>
    <translation>ange ”%1” eller ”%2”, inte båda</translation></message>
<message><source>'%1' needs the setting '%2'</source>
    <translation>”%1” behöver inställningen ”%2”</translation></message>
<message><source>the plugin '%1' cannot be used: %2</source>
    <translation>insticksmodulen ”%1” kan inte användas: %2</translation></message>
<message><source>unknown driver '%1'; did you mean '%2'?</source>
    <translation>okänd drivrutin ”%1”; menade du ”%2”?</translation></message>
<message><source>unknown driver '%1'; use one of: %2</source>
    <translation>okänd drivrutin ”%1”; använd en av: %2</translation></message>
<message><source>a target needs a 'driver', one of: %1</source>
    <translation>ett testobjekt behöver en ”driver”, en av: %1</translation></message>
<message><source>'%1' cannot be %2; did you mean '%3'?</source>
    <translation>”%1” kan inte vara %2; menade du ”%3”?</translation></message>
<message><source>'%1' cannot be %2; use one of: %3</source>
    <translation>”%1” kan inte vara %2; använd något av: %3</translation></message>
<message><source>'%1' must be more than %2, not %3</source>
    <translation>”%1” måste vara större än %2, inte %3</translation></message>
<message><source>'%1' must be at least %2, not %3</source>
    <translation>”%1” måste vara minst %2, inte %3</translation></message>
<message><source>'%1' must be less than %2, not %3</source>
    <translation>”%1” måste vara mindre än %2, inte %3</translation></message>
<message><source>'%1' must be at most %2, not %3</source>
    <translation>”%1” får vara högst %2, inte %3</translation></message>
<message><source>'%1' cannot be empty</source>
    <translation>”%1” får inte vara tomt</translation></message>
<message><source>'%1' needs a length of at least %2</source>
    <translation>”%1” måste ha en längd på minst %2</translation></message>
<message><source>'%1' needs a length of at most %2</source>
    <translation>”%1” måste ha en längd på högst %2</translation></message>
<message><source>unknown setting '%1'; did you mean '%2'?</source>
    <translation>okänd inställning ”%1”; menade du ”%2”?</translation></message>
<message><source>unknown setting '%1'; '%2' takes: %3</source>
    <translation>okänd inställning ”%1”; ”%2” tar: %3</translation></message>
<message><source>It last ran with lower caps, and may now reach more.</source>
    <translation>Den kördes senast med lägre gränser och kan nu nå längre.</translation></message>
<message><source>A file that it uses has changed: %1.</source>
    <translation>En fil som den använder har ändrats: %1.</translation></message>
<message><source>Files have come or gone in a folder that it lists: %1.</source>
    <translation>Filer har tillkommit eller försvunnit i en mapp som den listar: %1.</translation></message>
<message><source>%1 has been rebuilt, and may differ in what it uses.</source>
    <translation>%1 har byggts om och kan skilja sig i det som den använder.</translation></message>
<message><source>the coverage leaves out %1: %2</source>
    <translation>täckningen utelämnar %1: %2</translation></message>
<message><source>cannot set up a worker: %1</source>
    <translation>kan inte sätta upp en arbetsprocess: %1</translation></message>
<message><source>the worker's record of its steps is damaged; the target may have overwritten its memory</source>
    <translation>arbetsprocessens steglogg är skadad; testobjektet kan ha skrivit över dess minne</translation></message>
<message><source>the run has one job, since its target is exclusive</source>
    <translation>körningen har ett jobb, eftersom målet är exklusivt</translation></message>
<message><source>the run has one job, since the driver '%1' does not say that it can run twice at once</source>
    <translation>körningen har ett jobb, eftersom drivrutinen '%1' inte anger att den kan köras två gånger samtidigt</translation></message>
<message><source>the run has one job, since all would share one server; let Covey start it on ${port}</source>
    <translation>körningen har ett jobb, eftersom alla skulle dela en server; låt Covey starta den på ${port}</translation></message>
<message><source>the target may not be able to run twice at once; set 'exclusive' if so</source>
    <translation>målet kanske inte kan köras två gånger samtidigt; ange i så fall 'exclusive'</translation></message>
<message><source>the hooks for feedback may disturb the target; set 'feedback' to false if so</source>
    <translation>krokarna för återkoppling kanske stör målet; sätt i så fall 'feedback' till false</translation></message>
<message><source>a failure did not repeat: %1</source>
    <translation>ett fel upprepades inte: %1</translation></message>
<message><source>the run went on with one job and no hooks, after a failure that did not repeat: %1. It was: %2</source>
    <translation>körningen fortsatte med ett jobb och utan krokar efter ett fel som inte upprepades: %1. Det var: %2</translation></message>
<message><source>no command could run: there is none, or those that are enabled are skipped</source>
    <translation>inget kommando kunde köras: det finns inget, eller de tillgängliga hoppas över</translation></message>
<message><source>no step ran, so nothing was checked; allow more steps or more time</source>
    <translation>inget steg kördes, så ingenting kontrollerades; tillåt fler steg eller mer tid</translation></message>
<message><source>the run went on with one job, since the target may not be able to run twice at once; set 'exclusive' if so. With %1, this happened: %2</source>
    <translation>körningen fortsatte med ett jobb, eftersom målet kanske inte kan köras två gånger samtidigt; ange i så fall 'exclusive'. Med %1 hände detta: %2</translation></message>
<message><source>the call did not return within %1 s</source>
    <translation>anropet returnerade inte inom %1 s</translation></message>
<message><source>[earlier output was dropped]</source>
    <translation>[tidigare utdata kastades]</translation></message>
<message><source>the target does not start: %1%2</source>
    <translation>testobjektet startar inte: %1%2</translation></message>
<message><source>the worker died, perhaps for lack of memory: %1</source>
    <translation>arbetsprocessen dog, kanske av minnesbrist: %1</translation></message>
<message><source>the target's value is larger than %1 MB, or has no end</source>
    <translation>testobjektets värde är större än %1 MB, eller saknar slut</translation></message>
<message><source>the target's value is nested more than %1 levels deep, or holds itself</source>
    <translation>testobjektets värde är nästlat mer än %1 nivåer djupt, eller innehåller sig självt</translation></message>
<message><source>%1 has no '%2'; did you mean '%3'?</source>
    <translation>%1 saknar ”%2”; menade du ”%3”?</translation></message>
<message><source>%1 has no '%2'</source>
    <translation>%1 saknar ”%2”</translation></message>
<message><source>%1 has no '%2'; it has: %3</source>
    <translation>%1 saknar ”%2”; dessa finns: %3</translation></message>
<message><source>the %1 driver has no %2()</source>
    <translation>drivrutinen %1 saknar %2()</translation></message>
<message><source>&lt;%1&gt; cannot be called</source>
    <translation>&lt;%1&gt; kan inte anropas</translation></message>
<message><source>&lt;%1&gt; has no method '%2'</source>
    <translation>&lt;%1&gt; har ingen metod ”%2”</translation></message>
<message><source>'%1' of &lt;%2&gt; cannot be set</source>
    <translation>”%1” i &lt;%2&gt; kan inte sättas</translation></message>
<message><source>&lt;%1&gt; has no field '%2'</source>
    <translation>&lt;%1&gt; har inget fält ”%2”</translation></message>
<message><source>the size of &lt;%1&gt; is not known</source>
    <translation>storleken på &lt;%1&gt; är okänd</translation></message>
<message><source>&lt;%1&gt; cannot be copied out as data</source>
    <translation>&lt;%1&gt; kan inte kopieras ut som data</translation></message>
<message><source>&lt;%1&gt; has no '%2'</source>
    <translation>&lt;%1&gt; har inget ”%2”</translation></message>
<message><source>&lt;%1&gt; has no items</source>
    <translation>&lt;%1&gt; har inga element</translation></message>
<message><source>it is not JSON, at byte %1: %2</source>
    <translation>det är inte JSON, vid byte %1: %2</translation></message>
<message><source>call it as %1</source>
    <translation>anropa det som %1</translation></message>
<message><source>no answer in time</source>
    <translation>inget svar i tid</translation></message>
<message><source>the header %1 cannot be sent: its name must be one word, and its value one line</source>
    <translation>huvudet %1 kan inte skickas: namnet måste vara ett ord, och värdet en rad</translation></message>
<message><source>requests go to 'base_url' only, and %1 is not a path under it</source>
    <translation>anrop går bara till ”base_url”, och %1 är ingen sökväg under den</translation></message>
<message><source>the server ended %1</source>
    <translation>servern avslutades (%1)</translation></message>
<message><source>the server did not answer within %1 s</source>
    <translation>servern svarade inte inom %1 s</translation></message>
<message><source>each reply was 401 or 403; give the agent credentials that the server accepts, in the variables that it reads with env()</source>
    <translation>varje svar var 401 eller 403; ge agenten inloggningsuppgifter som servern godtar, i de variabler som den läser med env()</translation></message>
<message><source>'base_url' must begin with http:// or https://, unlike '%1'</source>
    <translation>”base_url” måste börja med http:// eller https://, till skillnad från ”%1”</translation></message>
<message><source>${port} needs a 'start' command; for a server that is running, write its port</source>
    <translation>${port} behöver ett ”start”-kommando; skriv porten för en server som redan körs</translation></message>
<message><source>something already listens at %1; stop it, or use ${port}</source>
    <translation>något lyssnar redan på %1; stoppa det, eller använd ${port}</translation></message>
<message><source>'ready' must be a path under 'base_url'</source>
    <translation>”ready” måste vara en sökväg under ”base_url”</translation></message>
<message><source>the server ended %1 before it was ready</source>
    <translation>servern avslutades (%1) innan den var redo</translation></message>
<message><source>%1 is not ready: %2</source>
    <translation>%1 är inte redo: %2</translation></message>
<message><source>status %1</source>
    <translation>status %1</translation></message>
<message><source>%1 needs "fail_allocations": true in 'target'</source>
    <translation>%1 kräver "fail_allocations": true i ”target”</translation></message>
<message><source>fail_allocation takes the number of an allocation, from 1, or 0 for none</source>
    <translation>fail_allocation tar numret på en allokering, från 1, eller 0 för ingen</translation></message>
<message><source>the binding of '%1' has no constructor or static function '%2'</source>
    <translation>bindningen av ”%1” har ingen konstruktor eller statisk funktion ”%2”</translation></message>
<message><source>&lt;%1&gt; has no '%2' for %3; bind one with .method("%2", ...)</source>
    <translation>&lt;%1&gt; har inget ”%2” för %3; bind ett med .method("%2", ...)</translation></message>
<message><source>C++ cannot take %1</source>
    <translation>C++ kan inte ta emot %1</translation></message>
<message><source>argument %1 of %2: %3 does not fit '%4'</source>
    <translation>argument %1 till %2: %3 passar inte ”%4”</translation></message>
<message numerus="yes"><source>%1 takes %n argument(s), not %2</source>
    <translation><numerusform>%1 tar %n argument, inte %2</numerusform><numerusform>%1 tar %n argument, inte %2</numerusform></translation></message>
<message><source>a C function takes no kwargs()</source>
    <translation>en C-funktion tar inga kwargs()</translation></message>
<message numerus="yes"><source>%1 takes %n argument(s), not %2%3</source>
    <translation><numerusform>%1 tar %n argument, inte %2%3</numerusform><numerusform>%1 tar %n argument, inte %2%3</numerusform></translation></message>
<message><source>argument %1 of %2%3: %4</source>
    <translation>argument %1 till %2%3: %4</translation></message>
<message><source>%1 wrote past the end of the %2 bytes of &lt;%3&gt;</source>
    <translation>%1 skrev förbi slutet av de %2 byten i &lt;%3&gt;</translation></message>
<message><source>%1 does not fit '%2'</source>
    <translation>%1 passar inte ”%2”</translation></message>
<message><source>buffer() takes bytes, a string, or a size from 0 to %1, not %2</source>
    <translation>buffer() tar byte, en sträng, eller en storlek från 0 till %1, inte %2</translation></message>
<message><source>the target may write to '%1', so mark it const or inout, or pass a buffer() or a new()</source>
    <translation>testobjektet kan skriva till ”%1”, så märk den const eller inout, eller skicka en buffer() eller en new()</translation></message>
<message><source>'%1' has no field %2</source>
    <translation>”%1” har inget fält %2</translation></message>
<message numerus="yes"><source>%n block(s) of %1 bytes in all can no longer be freed; %2 allocated the first</source>
    <translation><numerusform>%n block på sammanlagt %1 byte kan inte längre frigöras; %2 allokerade det första</numerusform><numerusform>%n block på sammanlagt %1 byte kan inte längre frigöras; %2 allokerade det första</numerusform></translation></message>
<message numerus="yes"><source>%n block(s) of %1 bytes in all outlasted the teardown; %2 allocated the first</source>
    <translation><numerusform>%n block på sammanlagt %1 byte fanns kvar efter nedmonteringen; %2 allokerade det första</numerusform><numerusform>%n block på sammanlagt %1 byte fanns kvar efter nedmonteringen; %2 allokerade det första</numerusform></translation></message>
<message><source>the type '%1' has only new(), with a count, a list of items or a map of fields</source>
    <translation>typen ”%1” har bara new(), med ett antal, en lista av element eller en map av fält</translation></message>
<message><source>the size of '%1' is not known; define it in 'types'</source>
    <translation>storleken på ”%1” är okänd; definiera den i ”types”</translation></message>
<message><source>cannot make %1 items of '%2'</source>
    <translation>kan inte skapa %1 element av ”%2”</translation></message>
<message><source>cannot load the library: %1; for the one beside the agent, write './%2'</source>
    <translation>kan inte läsa in biblioteket: %1; skriv ”./%2” för det som ligger bredvid agenten</translation></message>
<message><source>'%1' has no '%2'; is it exported, and extern "C" if it is C++?</source>
    <translation>”%1” saknar ”%2”; är den exporterad, och extern "C" om det är C++?</translation></message>
<message><source>leaks cannot be looked for under ThreadSanitizer</source>
    <translation>det går inte att leta efter läckor under ThreadSanitizer</translation></message>
<message><source>'%1' has no known fields such as '%2'; define it in 'types'</source>
    <translation>”%1” har inga kända fält som ”%2”; definiera den i ”types”</translation></message>
<message><source>the function pointer '%1' is null</source>
    <translation>funktionspekaren ”%1” är null</translation></message>
<message><source>&lt;%1&gt; has no item %2</source>
    <translation>&lt;%1&gt; har inget element %2</translation></message>
<message><source>cannot load '%1': %2%3%4</source>
    <translation>kan inte läsa in ”%1”: %2%3%4</translation></message>
<message><source>Node takes no timestamps, durations or types; pass a number or a string</source>
    <translation>Node tar inga tidsstämplar, varaktigheter eller typer; skicka ett tal eller en sträng</translation></message>
<message><source>the promise can never settle: Node has nothing left to wait for</source>
    <translation>detta promise kan aldrig avgöras: Node har inget kvar att vänta på</translation></message>
<message><source>cannot make the pipes to the program: %1</source>
    <translation>kan inte skapa rören till programmet: %1</translation></message>
<message><source>'%1' did not answer within %2 s; it must read the file that COVEY_REQUESTS names, and flush each reply to COVEY_REPLIES</source>
    <translation>”%1” svarade inte inom %2 s; det måste läsa filen som COVEY_REQUESTS anger, och genast skriva varje svar till COVEY_REPLIES</translation></message>
<message><source>the program did not start: %1</source>
    <translation>programmet startade inte: %1</translation></message>
<message><source>'%1' ended %2</source>
    <translation>”%1” avslutades (%2)</translation></message>
<message><source>'%1' did not answer within %2 s</source>
    <translation>”%1” svarade inte inom %2 s</translation></message>
<message><source>'%1' is no longer running</source>
    <translation>”%1” körs inte längre</translation></message>
<message><source>the program's reply cannot be used, since %1: %2</source>
    <translation>programmets svar kan inte användas (%1): %2</translation></message>
<message><source>it is not an object with the "id" %1</source>
    <translation>det är inte ett objekt med "id" %1</translation></message>
<message><source>a $handle, $bytes, $double or $map in it is malformed</source>
    <translation>ett $handle, $bytes, $double eller $map i det är felformat</translation></message>
<message><source>Python takes no timestamps, durations or types; pass a number or a string</source>
    <translation>Python tar inga tidsstämplar, varaktigheter eller typer; skicka ett tal eller en sträng</translation></message>
<message><source>cannot import '%1': %2: %3%4</source>
    <translation>kan inte importera ”%1”: %2: %3%4</translation></message>
<message><source>'%1' on &lt;%2&gt; gives neither true nor false; compare its data() instead</source>
    <translation>”%1” på &lt;%2&gt; ger varken true eller false; jämför dess data() i stället</translation></message>
<message><source>cannot make a folder for the episode: %1</source>
    <translation>kan inte skapa en mapp för episoden: %1</translation></message>
<message><source>sut.run takes a list such as ['sh', '-c', 'ls | wc'], not %1</source>
    <translation>sut.run tar en lista som ['sh', '-c', 'ls | wc'], inte %1</translation></message>
<message><source>a program's argument is a number or text without a zero byte, not %1</source>
    <translation>ett programs argument är ett tal eller text utan nollbyte, inte %1</translation></message>
<message><source>'env' must be a map, not %1</source>
    <translation>”env” måste vara en map, inte %1</translation></message>
<message><source>'%1' did not end within %2 s</source>
    <translation>”%1” avslutades inte inom %2 s</translation></message>
<message><source>sut.%1 cannot take %2; it takes text</source>
    <translation>sut.%1 kan inte ta emot %2; den tar text</translation></message>
<message><source>sut.write stays inside the episode's folder, and '%1' is outside</source>
    <translation>sut.write håller sig i episodens mapp, och ”%1” ligger utanför</translation></message>
<message><source>“%1” should end in .png, .svg or .csv</source>
    <translation>”%1” ska sluta på .png, .svg eller .csv</translation></message>
<message><source>The picture is too large for a .png; choose .svg</source>
    <translation>Bilden är för stor för en .png; välj .svg</translation></message>
<message><source>this agent is in format %1, and this Covey knows only format %2; a newer Covey can edit it</source>
    <translation>agenten har format %1, och denna Covey kan bara format %2; en nyare Covey kan redigera den</translation></message>
<message><source>it was changed outside; choose which version to keep</source>
    <translation>den har ändrats utanför Covey; välj vilken version som ska behållas</translation></message>
<message><source>an agent needs a name that has no / and does not start with a point</source>
    <translation>en agent behöver ett namn utan / som inte börjar med punkt</translation></message>
<message><source>there is already an agent '%1' in this folder</source>
    <translation>det finns redan en agent ”%1” i mappen</translation></message>
<message><source>cannot rename it: %1</source>
    <translation>kan inte byta namn: %1</translation></message>
<message><source>cannot delete it: %1</source>
    <translation>kan inte ta bort: %1</translation></message>
<message><source>Broken law: %1</source>
    <translation>Bruten lag: %1</translation></message>
<message><source>Also shows in %1.</source>
    <translation>Syns också i %1.</translation></message>
<message><source>The run option “%1” takes a number above 0, and “%2” is not one</source>
    <translation>Körningsalternativet ”%1” tar ett tal över 0, och ”%2” är inget sådant</translation></message>
<message><source>A seed is a whole number from 0, and “%1” is not one</source>
    <translation>Ett frö är ett heltal från 0, och ”%1” är inget sådant</translation></message>
<message><source>%1 must be from %2 to %3</source>
    <translation>%1 måste vara från %2 till %3</translation></message>
<message><source>close the bracket, as in has_key(k)</source>
    <translation>stäng parentesen, som i has_key(k)</translation></message>
<message><source>write a number, such as 2 or 0.5</source>
    <translation>skriv ett tal, som 2 eller 0,5</translation></message>
<message><source>write a value, such as 8, 'text', true, null, [1, 2] or {'key': 1}</source>
    <translation>skriv ett värde, som 8, 'text', true, null, [1, 2] eller {'key': 1}</translation></message>
<message><source>Graphviz could not lay this graph out</source>
    <translation>Graphviz kunde inte ordna grafen</translation></message>
<message><source>The example needs a C compiler, and could not be built: %1</source>
    <translation>Exemplet behöver en C-kompilator, och kunde inte byggas: %1</translation></message>
<message><source>none of its steps was kept</source>
    <translation>inget av dess steg behölls</translation></message>
<message><source>'%1' is never a number before this command</source>
    <translation>”%1” är aldrig ett tal före det här kommandot</translation></message>
</context>
<context><name>Window</name>
<message><source>OK</source>
    <translation>OK</translation></message>
<message><source>&amp;OK</source>
    <translation>&amp;OK</translation></message>
<message><source>Save</source>
    <translation>Spara</translation></message>
<message><source>&amp;Cancel</source>
    <translation>&amp;Avbryt</translation></message>
<message><source>Close</source>
    <translation>Stäng</translation></message>
<message><source>&amp;Close</source>
    <translation>S&amp;täng</translation></message>
<message><source>Discard</source>
    <translation>Kasta</translation></message>
<message><source>Close without Saving</source>
    <translation>Stäng utan att spara</translation></message>
<message><source>&amp;Yes</source>
    <translation>&amp;Ja</translation></message>
<message><source>&amp;No</source>
    <translation>&amp;Nej</translation></message>
<message><source>Cu&amp;t</source>
    <translation>Klipp &amp;ut</translation></message>
<message><source>&amp;Copy</source>
    <translation>&amp;Kopiera</translation></message>
<message><source>&amp;Paste</source>
    <translation>Klistra &amp;in</translation></message>
<message><source>Select All</source>
    <translation>Markera allt</translation></message>
<message><source>&amp;Open</source>
    <translation>&amp;Öppna</translation></message>
<message><source>&amp;Choose</source>
    <translation>&amp;Välj</translation></message>
<message><source>Look in:</source>
    <translation>Leta i:</translation></message>
<message><source>File &amp;name:</source>
    <translation>Fil&amp;namn:</translation></message>
<message><source>Files of type:</source>
    <translation>Filtyp:</translation></message>
<message><source>Directory:</source>
    <translation>Mapp:</translation></message>
<message><source>Directories</source>
    <translation>Mappar</translation></message>
<message><source>Type</source>
    <translation>Typ</translation></message>
<message><source>Date Modified</source>
    <translation>Ändrad</translation></message>
<message><source>Computer</source>
    <translation>Dator</translation></message>
<message><source>Back</source>
    <translation>Bakåt</translation></message>
<message><source>Forward</source>
    <translation>Framåt</translation></message>
<message><source>Parent Directory</source>
    <translation>Överordnad mapp</translation></message>
<message><source>Create New Folder</source>
    <translation>Skapa ny mapp</translation></message>
<message><source>List View</source>
    <translation>Lista</translation></message>
<message><source>Detail View</source>
    <translation>Detaljer</translation></message>
<message><source>&amp;New Folder</source>
    <translation>&amp;Ny mapp</translation></message>
<message><source>Show &amp;hidden files</source>
    <translation>Visa &amp;dolda filer</translation></message>
<message><source>&amp;Rename</source>
    <translation>&amp;Byt namn</translation></message>
<message><source>&amp;Delete</source>
    <translation>&amp;Ta bort</translation></message>
<message><source>%1 already exists.
Do you want to replace it?</source>
    <translation>%1 finns redan.
Vill du ersätta den?</translation></message>
<message><source>Design test agents, and watch them explore real software.</source>
    <translation>Utforma testagenter, och se dem utforska verklig programvara.</translation></message>
<message><source>A folder, an agent or a trace to open</source>
    <translation>En mapp, en agent eller ett spår att öppna</translation></message>
<message><source>Welcome</source>
    <translation>Start</translation></message>
<message><source>Design</source>
    <translation>Utforma</translation></message>
<message><source>Explore</source>
    <translation>Utforska</translation></message>
<message><source>Replay</source>
    <translation>Repris</translation></message>
<message><source>Team</source>
    <translation>Lag</translation></message>
<message><source>History</source>
    <translation>Historik</translation></message>
<message><source>Timing</source>
    <translation>Tider</translation></message>
<message><source>Verify</source>
    <translation>Verifiera</translation></message>
<message><source>Plan</source>
    <translation>Plan</translation></message>
<message><source>Data</source>
    <translation>Data</translation></message>
<message><source>Canvas</source>
    <translation>Rityta</translation></message>
<message><source>Arrange</source><comment>lay out</comment>
    <translation>Ordna</translation></message>
<message><source>Add Mode</source>
    <translation>Lägg till läge</translation></message>
<message><source>Add Command</source>
    <translation>Lägg till kommando</translation></message>
<message><source>Delete</source>
    <translation>Ta bort</translation></message>
<message><source>Make the Start</source>
    <translation>Gör till start</translation></message>
<message><source>Move</source>
    <translation>Flytta</translation></message>
<message><source>Double-click to add a mode</source>
    <translation>Dubbelklicka för att lägga till ett läge</translation></message>
<message><source>Then drag from one mode to another to make a command.
Modes are optional: conditions alone can say what may run.</source>
    <translation>Dra sedan från ett läge till ett annat för att skapa ett kommando.
Lägen är valfria: villkor räcker för att säga vad som får köras.</translation></message>
<message><source>from</source>
    <translation>från</translation></message>
<message><source>command</source>
    <translation>kommando</translation></message>
<message><source>to</source>
    <translation>till</translation></message>
<message><source>Completions</source>
    <translation>Förslag</translation></message>
<message><source>Signature</source>
    <translation>Signatur</translation></message>
<message><source>New name</source>
    <translation>Nytt namn</translation></message>
<message><source>Rename Variable</source>
    <translation>Byt namn på variabel</translation></message>
<message><source>JSON text</source>
    <translation>JSON-text</translation></message>
<message><source>Typing</source>
    <translation>Inmatning</translation></message>
<message><source>The agent's file</source>
    <translation>Agentens fil</translation></message>
<message><source>The same document as the forms</source>
    <translation>Samma dokument som formulären</translation></message>
<message><source>Find in the text</source>
    <translation>Sök i texten</translation></message>
<message><source>Find</source>
    <translation>Sök</translation></message>
<message><source>Previous match</source>
    <translation>Föregående träff</translation></message>
<message><source>Next match</source>
    <translation>Nästa träff</translation></message>
<message><source>The Agent Language</source>
    <translation>Agentspråket</translation></message>
<message><source>Contents</source>
    <translation>Innehåll</translation></message>
<message><source>Language reference</source>
    <translation>Språkreferens</translation></message>
<message><source>Call</source>
    <translation>Anrop</translation></message>
<message><source>Gives</source>
    <translation>Ger</translation></message>
<message><source>No built-in matches</source>
    <translation>Ingen inbyggd funktion matchar</translation></message>
<message><source>Built-ins</source>
    <translation>Inbyggda funktioner</translation></message>
<message><source>Search the built-ins</source>
    <translation>Sök bland funktionerna</translation></message>
<message><source>Enlarge %1</source>
    <translation>Förstora %1</translation></message>
<message><source>Picture (*.png)</source>
    <translation>Bild (*.png)</translation></message>
<message><source>Drawing (*.svg)</source>
    <translation>Ritning (*.svg)</translation></message>
<message><source>Table (*.csv)</source>
    <translation>Tabell (*.csv)</translation></message>
<message><source>Export</source>
    <translation>Exportera</translation></message>
<message><source>Dismiss</source>
    <translation>Stäng</translation></message>
<message><source>Running</source>
    <translation>Körs</translation></message>
<message><source>Interrupted</source>
    <translation>Avbruten</translation></message>
<message><source>Passed</source>
    <translation>Godkänd</translation></message>
<message><source>Bounded</source>
    <translation>Begränsad</translation></message>
<message><source>Inconclusive</source>
    <translation>Oavgjord</translation></message>
<message><source>Stopped</source>
    <translation>Stoppad</translation></message>
<message><source>Failed</source>
    <translation>Misslyckad</translation></message>
<message><source>Out of order</source>
    <translation>Ur funktion</translation></message>
<message numerus="yes"><source>%Ln run(s)</source>
    <translation><numerusform>%Ln körning</numerusform><numerusform>%Ln körningar</numerusform></translation></message>
<message><source>Today %1</source>
    <translation>I dag %1</translation></message>
<message><source>d MMM HH:mm</source><comment>date format</comment>
    <translation>d MMM HH:mm</translation></message>
<message><source>d MMM yyyy</source><comment>date format</comment>
    <translation>d MMM yyyy</translation></message>
<message><source>the reset or the teardown</source>
    <translation>återställningen eller nedmonteringen</translation></message>
<message><source>An assertion failed in %1</source>
    <translation>Ett påstående föll i %1</translation></message>
<message><source>An invariant broke after %1</source>
    <translation>En invariant bröts efter %1</translation></message>
<message><source>A commitment was not kept after %1</source>
    <translation>Ett åtagande hölls inte efter %1</translation></message>
<message><source>The target threw in %1</source>
    <translation>Testobjektet kastade ett undantag i %1</translation></message>
<message><source>The target crashed in %1</source>
    <translation>Testobjektet kraschade i %1</translation></message>
<message><source>The target hung in %1</source>
    <translation>Testobjektet hängde sig i %1</translation></message>
<message><source>%1 is slower than expected</source>
    <translation>%1 är långsammare än väntat</translation></message>
<message><source>An assertion on the whole run failed</source>
    <translation>Ett påstående om hela körningen föll</translation></message>
<message><source>The targets differ in %1</source>
    <translation>Testobjekten skiljer sig i %1</translation></message>
<message><source>The target leaked memory</source>
    <translation>Testobjektet läckte minne</translation></message>
<message><source>The run failed in %1</source>
    <translation>Körningen misslyckades i %1</translation></message>
<message><source>Did not save %1: %2</source>
    <translation>%1 sparades inte: %2</translation></message>
<message><source>Saved %1, but %2</source>
    <translation>%1 sparades, men %2</translation></message>
<message><source>Saved %1. It was run once, and fails where the trace does.</source>
    <translation>%1 sparades. Testet kördes en gång och fallerar där spåret gör det.</translation></message>
<message><source>Saved %1. It was run once, and passes, as the trace does today.</source>
    <translation>%1 sparades. Testet kördes en gång och godkänns, liksom spåret i dag.</translation></message>
<message><source>Export as a Test</source>
    <translation>Exportera som test</translation></message>
<message><source>Running %1 once before it is saved…</source>
    <translation>Kör %1 en gång innan det sparas…</translation></message>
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
    <translation><numerusform>%Ln steg</numerusform><numerusform>%Ln steg</numerusform></translation></message>
<message><source>%1 steps</source>
    <translation>%1 steg</translation></message>
<message><source>There is no file or folder “%1”.</source>
    <translation>Det finns ingen fil eller mapp ”%1”.</translation></message>
<message><source>This is your own copy of the example, in “%1”.</source>
    <translation>Det här är din egen kopia av exemplet, i ”%1”.</translation></message>
<message><source>without %1</source>
    <translation>utan %1</translation></message>
<message><source>Coverage</source>
    <translation>Täckning</translation></message>
<message><source>Specifications</source>
    <translation>Specifikationer</translation></message>
<message><source>Classes</source>
    <translation>Klasser</translation></message>
<message><source>References</source>
    <translation>Referenser</translation></message>
<message><source>Alternatives</source>
    <translation>Alternativ</translation></message>
<message><source>Enum values</source>
    <translation>Enum-värden</translation></message>
<message><source>Optional parts</source>
    <translation>Valfria delar</translation></message>
<message><source>Boundaries</source>
    <translation>Gränsvärden</translation></message>
<message><source>%1 of %2</source>
    <translation>%1 av %2</translation></message>
<message><source>not met</source>
    <translation>inte uppfyllt</translation></message>
<message><source>cannot occur</source>
    <translation>kan inte förekomma</translation></message>
<message><source>Text</source>
    <translation>Text</translation></message>
<message><source>Instances</source>
    <translation>Instanser</translation></message>
<message><source>Open Metamodel…</source>
    <translation>Öppna metamodell…</translation></message>
<message><source>Generate</source>
    <translation>Generera</translation></message>
<message><source>Stop</source>
    <translation>Stoppa</translation></message>
<message><source>Export Instances…</source>
    <translation>Exportera instanser…</translation></message>
<message><source>Copy the Instance</source>
    <translation>Kopiera instansen</translation></message>
<message><source>Copied.</source>
    <translation>Kopierat.</translation></message>
<message><source>Copy as Command</source>
    <translation>Kopiera som kommando</translation></message>
<message><source>Export Diagram…</source>
    <translation>Exportera diagram…</translation></message>
<message><source>Export Graph…</source>
    <translation>Exportera graf…</translation></message>
<message><source>Metamodel</source>
    <translation>Metamodell</translation></message>
<message><source>Choose a metamodel</source>
    <translation>Välj en metamodell</translation></message>
<message><source>Give a metamodel; get data that covers it</source>
    <translation>Ge en metamodell; få data som täcker den</translation></message>
<message><source>Open or drop a JSON Schema or an Ecore file. No generator has to be written.</source>
    <translation>Öppna eller släpp ett JSON Schema eller en Ecore-fil. Ingen generator behöver skrivas.</translation></message>
<message><source>Open…</source>
    <translation>Öppna…</translation></message>
<message><source>Try an example</source>
    <translation>Prova ett exempel</translation></message>
<message><source>Zoom in</source>
    <translation>Zooma in</translation></message>
<message><source>Show all</source>
    <translation>Visa allt</translation></message>
<message><source>Near miss</source>
    <translation>Nära miss</translation></message>
<message><source>Breaks %1</source>
    <translation>Bryter mot %1</translation></message>
<message><source>%1 not shown</source>
    <translation>%1 visas inte</translation></message>
<message><source>Instance %1</source>
    <translation>Instans %1</translation></message>
<message><source>Some instance meets each specification, and every instance meets the rules. Both are CEL, and the instance is “self”.</source>
    <translation>Någon instans uppfyller varje specifikation, och varje instans uppfyller reglerna. Båda är CEL, och instansen heter ”self”.</translation></message>
<message><source>Stopped early; this is what was ready.</source>
    <translation>Stoppades i förtid; det här hann bli klart.</translation></message>
<message><source>// The rest is in the saved file.</source>
    <translation>// Resten finns i den sparade filen.</translation></message>
<message><source>View</source>
    <translation>Vy</translation></message>
<message><source>Graph</source>
    <translation>Graf</translation></message>
<message><source>JSON Schemas and Ecore files (*.json *.ecore)</source>
    <translation>JSON Schema och Ecore-filer (*.json *.ecore)</translation></message>
<message><source>Saved %1.</source>
    <translation>Sparade %1.</translation></message>
<message numerus="yes"><source>Wrote %Ln file(s) to %1.</source>
    <translation><numerusform>Skrev %Ln fil till %1.</numerusform><numerusform>Skrev %Ln filer till %1.</numerusform></translation></message>
<message><source>and %1 more</source>
    <translation>och %1 till</translation></message>
<message><source>Laying out…</source>
    <translation>Ordnar…</translation></message>
<message><source>From</source>
    <translation>Från</translation></message>
<message><source>Name</source>
    <translation>Namn</translation></message>
<message><source>To</source>
    <translation>Till</translation></message>
<message numerus="yes"><source>%Ln object(s)</source>
    <translation><numerusform>%Ln objekt</numerusform><numerusform>%Ln objekt</numerusform></translation></message>
<message numerus="yes"><source>%Ln value(s)</source>
    <translation><numerusform>%Ln värde</numerusform><numerusform>%Ln värden</numerusform></translation></message>
<message><source>Search</source><comment>noun</comment>
    <translation>Sökning</translation></message>
<message><source>Fewest</source>
    <translation>Minst</translation></message>
<message><source>Size</source>
    <translation>Storlek</translation></message>
<message><source>Usual</source>
    <translation>Vanlig</translation></message>
<message><source>Method</source>
    <translation>Metod</translation></message>
<message><source>Hill climbing</source>
    <translation>Bergsklättring</translation></message>
<message><source>Simulated annealing</source>
    <translation>Simulerad glödgning</translation></message>
<message><source>Tabu search</source>
    <translation>Tabusökning</translation></message>
<message><source>Genetic algorithm</source>
    <translation>Genetisk algoritm</translation></message>
<message><source>Evolution strategy</source>
    <translation>Evolutionsstrategi</translation></message>
<message><source>Particle swarm</source>
    <translation>Partikelsvärm</translation></message>
<message><source>Random search</source>
    <translation>Slumpsökning</translation></message>
<message><source>Also make instances that break exactly one rule each.</source>
    <translation>Skapa även instanser som var och en bryter mot exakt en regel.</translation></message>
<message><source>Progress</source>
    <translation>Förlopp</translation></message>
<message><source>Evaluations</source>
    <translation>Utvärderingar</translation></message>
<message><source>Specifications met</source>
    <translation>Uppfyllda specifikationer</translation></message>
<message><source>Distance</source>
    <translation>Avstånd</translation></message>
<message><source>Searching: %1 of %2</source>
    <translation>Söker: %1 av %2</translation></message>
<message><source>Covering: %1 of %2</source>
    <translation>Täcker: %1 av %2</translation></message>
<message><source>Generating: %1 of %2</source>
    <translation>Genererar: %1 av %2</translation></message>
<message><source>Breaking rules: %1 of %2</source>
    <translation>Bryter regler: %1 av %2</translation></message>
<message><source>seed %1</source>
    <translation>frö %1</translation></message>
<message><source>Covered</source>
    <translation>Täckt</translation></message>
<message><source>Near misses</source>
    <translation>Nära missar</translation></message>
<message><source>Export Chart…</source>
    <translation>Exportera diagram…</translation></message>
<message><source>Parts of the agent</source>
    <translation>Agentens delar</translation></message>
<message><source>Starts it, and runs the reset and the teardown.</source>
    <translation>Startar det, och kör återställningen och nedmonteringen.</translation></message>
<message><source>Selection</source>
    <translation>Urval</translation></message>
<message><source>Browse…</source>
    <translation>Bläddra…</translation></message>
<message><source>New Agent</source>
    <translation>Ny agent</translation></message>
<message><source>Add Commands from the Target</source>
    <translation>Lägg till kommandon från testobjektet</translation></message>
<message><source>Start from</source>
    <translation>Utgå från</translation></message>
<message><source>Blank agent</source>
    <translation>Tom agent</translation></message>
<message><source>What was not translated</source>
    <translation>Det som inte översattes</translation></message>
<message><source>All</source>
    <translation>Alla</translation></message>
<message><source>None</source>
    <translation>Inga</translation></message>
<message><source>Filter what was found</source>
    <translation>Filtrera det som hittades</translation></message>
<message><source>Filter</source>
    <translation>Filtrera</translation></message>
<message><source>Commands</source>
    <translation>Kommandon</translation></message>
<message><source>The law's line</source>
    <translation>Lagens rad</translation></message>
<message><source>Laws</source>
    <translation>Lagar</translation></message>
<message><source>Folder</source>
    <translation>Mapp</translation></message>
<message><source>Cancel</source>
    <translation>Avbryt</translation></message>
<message><source>Save as</source>
    <translation>Spara som</translation></message>
<message><source>in</source>
    <translation>i</translation></message>
<message><source>%1. Put ; between several</source>
    <translation>%1. Skilj flera åt med ;</translation></message>
<message><source>For any target, or for a model with none.</source>
    <translation>För vilket testobjekt som helst, eller en modell utan något.</translation></message>
<message><source>Fill in the fields above and press Discover. Nothing is loaded until you do.</source>
    <translation>Fyll i fälten ovan och tryck på Undersök. Inget läses in förrän dess.</translation></message>
<message><source>Give it a name below. You then choose its target, and add its commands in forms or on the canvas.</source>
    <translation>Ge den ett namn nedan. Sedan väljer du testobjekt, och lägger till kommandon i formulär eller på ritytan.</translation></message>
<message><source>Looking…</source>
    <translation>Letar…</translation></message>
<message><source>That did not work</source>
    <translation>Det gick inte</translation></message>
<message numerus="yes"><source>%Ln mode(s)</source>
    <translation><numerusform>%Ln läge</numerusform><numerusform>%Ln lägen</numerusform></translation></message>
<message numerus="yes"><source>%Ln command(s)</source>
    <translation><numerusform>%Ln kommando</numerusform><numerusform>%Ln kommandon</numerusform></translation></message>
<message><source>Tests of %1</source>
    <translation>Tester i %1</translation></message>
<message><source>The agent lists them each time that it runs.</source>
    <translation>Agenten listar dem varje gång den körs.</translation></message>
<message><source>Nothing to call</source>
    <translation>Inget att anropa</translation></message>
<message><source>All of the model was translated.</source>
    <translation>Hela modellen översattes.</translation></message>
<message><source>It has no public function.</source>
    <translation>Den har ingen publik funktion.</translation></message>
<message><source>%1 of %2 ticked</source>
    <translation>%1 av %2 valda</translation></message>
<message><source>Discover</source>
    <translation>Undersök</translation></message>
<message><source>Probe</source>
    <translation>Sondera</translation></message>
<message><source>Calls what is ticked, to learn its laws.</source>
    <translation>Anropar det som är förbockat, för att lära sig dess lagar.</translation></message>
<message><source>Add</source>
    <translation>Lägg till</translation></message>
<message><source>Create</source>
    <translation>Skapa</translation></message>
<message><source>Add Commands</source>
    <translation>Lägg till kommandon</translation></message>
<message><source>Probing</source>
    <translation>Sondering</translation></message>
<message><source>Name of the new agent</source>
    <translation>Den nya agentens namn</translation></message>
<message><source>can never run</source>
    <translation>kan aldrig köras</translation></message>
<message><source>weight %1</source>
    <translation>vikt %1</translation></message>
<message><source>timed</source>
    <translation>tidmätt</translation></message>
<message><source>Condition</source>
    <translation>Villkor</translation></message>
<message><source>Arrange</source>
    <translation>Arrange</translation></message>
<message><source>Act</source>
    <translation>Act</translation></message>
<message><source>Assert</source>
    <translation>Assert</translation></message>
<message><source>Adapt</source>
    <translation>Adapt</translation></message>
<message><source>and %1 more lines</source>
    <translation>och %1 rader till</translation></message>
<message><source>Command cards</source>
    <translation>Kommandokort</translation></message>
<message><source>No command holds these words.</source>
    <translation>Inget kommando innehåller de orden.</translation></message>
<message><source>Move Command</source>
    <translation>Flytta kommando</translation></message>
<message><source>Open command</source>
    <translation>Öppna kommandot</translation></message>
<message><source>More for this command</source>
    <translation>Mer för kommandot</translation></message>
<message><source>Purpose</source>
    <translation>Syfte</translation></message>
<message><source>Target</source>
    <translation>Testobjekt</translation></message>
<message><source>State</source>
    <translation>Tillstånd</translation></message>
<message><source>Checks</source>
    <translation>Kontroller</translation></message>
<message><source>Willingness</source>
    <translation>Villighet</translation></message>
<message><source>JSON</source>
    <translation>JSON</translation></message>
<message><source>&amp;Save</source>
    <translation>&amp;Spara</translation></message>
<message><source>Save A&amp;ll</source>
    <translation>Spara &amp;alla</translation></message>
<message><source>Re&amp;vert to Saved</source>
    <translation>Åter&amp;gå till sparad</translation></message>
<message><source>&amp;Undo</source>
    <translation>&amp;Ångra</translation></message>
<message><source>Undo</source>
    <translation>Ångra</translation></message>
<message><source>&amp;Redo</source>
    <translation>&amp;Gör om</translation></message>
<message><source>Redo</source>
    <translation>Gör om</translation></message>
<message><source>&amp;Find</source>
    <translation>&amp;Sök</translation></message>
<message><source>Next &amp;Problem</source>
    <translation>Nästa &amp;problem</translation></message>
<message><source>Try the Tar&amp;get</source>
    <translation>Prova test&amp;objektet</translation></message>
<message><source>Try the target</source>
    <translation>Prova testobjektet</translation></message>
<message><source>The Agent &amp;Language</source>
    <translation>Agent&amp;språket</translation></message>
<message><source>Add &amp;Command</source>
    <translation>Lägg till &amp;kommando</translation></message>
<message><source>Add command</source>
    <translation>Lägg till kommando</translation></message>
<message><source>Add Commands from the &amp;Target…</source>
    <translation>Lägg till kommandon från &amp;testobjektet…</translation></message>
<message><source>From the target…</source>
    <translation>Från testobjektet…</translation></message>
<message><source>Try the &amp;Command</source>
    <translation>Prova ko&amp;mmandot</translation></message>
<message><source>Try</source>
    <translation>Prova</translation></message>
<message><source>&amp;Duplicate Command</source>
    <translation>&amp;Duplicera kommandot</translation></message>
<message><source>Move Command Up</source>
    <translation>Flytta upp kommandot</translation></message>
<message><source>Move Command Down</source>
    <translation>Flytta ned kommandot</translation></message>
<message><source>D&amp;elete</source>
    <translation>Ta &amp;bort</translation></message>
<message><source>Add &amp;Mode</source>
    <translation>Lägg till &amp;läge</translation></message>
<message><source>Add mode</source>
    <translation>Lägg till läge</translation></message>
<message><source>Co&amp;nnect Selected Modes</source>
    <translation>&amp;Förbind valda lägen</translation></message>
<message><source>Connect</source>
    <translation>Förbind</translation></message>
<message><source>Make Mode the &amp;Start</source>
    <translation>Gör läget till sta&amp;rt</translation></message>
<message><source>Make it the start</source>
    <translation>Gör till start</translation></message>
<message><source>&amp;Arrange Modes</source>
    <translation>&amp;Ordna lägena</translation></message>
<message><source>&amp;Fit the Canvas</source>
    <translation>&amp;Anpassa ritytan</translation></message>
<message><source>Zoom &amp;In</source>
    <translation>Zooma &amp;in</translation></message>
<message><source>Zoom &amp;Out</source>
    <translation>Zooma &amp;ut</translation></message>
<message><source>E&amp;xport the Canvas…</source>
    <translation>E&amp;xportera ritytan…</translation></message>
<message><source>No agent yet</source>
    <translation>Ingen agent än</translation></message>
<message><source>Point Covey at your code and it drafts an agent that runs at once; or start from a blank one.</source>
    <translation>Peka ut din kod så skissar Covey en agent som går att köra direkt, eller börja med en tom.</translation></message>
<message><source>New agent…</source>
    <translation>Ny agent…</translation></message>
<message><source>Not saved</source>
    <translation>Inte sparad</translation></message>
<message><source>Saved</source>
    <translation>Sparat</translation></message>
<message><source>&amp;Undo %1</source>
    <translation>&amp;Ångra: %1</translation></message>
<message><source>&amp;Redo %1</source>
    <translation>&amp;Gör om: %1</translation></message>
<message><source>%1. The file is left as it is.</source>
    <translation>%1. Filen lämnas som den är.</translation></message>
<message><source>The file was changed outside Covey, and you have unsaved edits.</source>
    <translation>Filen har ändrats utanför Covey, och du har osparade ändringar.</translation></message>
<message><source>Covey cannot keep a copy of your unsaved edits, so a crash would lose them. Save often.</source>
    <translation>Covey kan inte hålla en kopia av dina osparade ändringar, så de går förlorade vid en krasch. Spara ofta.</translation></message>
<message><source>Your unsaved edits from last time are back.</source>
    <translation>Dina osparade ändringar från förra gången är tillbaka.</translation></message>
<message><source>The forms wait until the text on the JSON tab is whole again.</source>
    <translation>Formulären väntar tills texten på JSON-fliken är hel igen.</translation></message>
<message><source>Keep my edits</source>
    <translation>Behåll mina ändringar</translation></message>
<message><source>Load the file</source>
    <translation>Läs in filen</translation></message>
<message><source>Discard them</source>
    <translation>Kasta dem</translation></message>
<message><source>Unsaved Edits</source>
    <translation>Osparade ändringar</translation></message>
<message><source>Save your edits before closing?</source>
    <translation>Spara ändringarna innan du stänger?</translation></message>
<message><source>If you keep them for later, they come back when you next design the agent.</source>
    <translation>Om du behåller dem till senare kommer de tillbaka nästa gång du utformar agenten.</translation></message>
<message><source>Keep for Later</source>
    <translation>Behåll till senare</translation></message>
<message><source>Modes</source>
    <translation>Lägen</translation></message>
<message><source>Stop arranging</source>
    <translation>Sluta ordna</translation></message>
<message><source>Arranging…</source>
    <translation>Ordnar…</translation></message>
<message><source>Drag one onto another to make a command</source>
    <translation>Dra ett till ett annat för att skapa ett kommando</translation></message>
<message><source>%1 selected</source>
    <translation>%1 valda</translation></message>
<message><source>Drag them to move them together.</source>
    <translation>Dra för att flytta dem tillsammans.</translation></message>
<message><source>Command</source>
    <translation>Kommando</translation></message>
<message><source>Mode</source>
    <translation>Läge</translation></message>
<message><source>Add a command that stays here</source>
    <translation>Lägg till ett kommando som stannar här</translation></message>
<message><source>Connect them</source>
    <translation>Förbind dem</translation></message>
<message><source>Filter the commands</source>
    <translation>Filtrera kommandona</translation></message>
<message><source>No commands yet</source>
    <translation>Inga kommandon än</translation></message>
<message><source>A command is one thing that the agent can do: when it may run, what it draws, what it calls, what must then be true, and how the model changes.</source>
    <translation>Ett kommando är en sak som agenten kan göra: när det får köras, vad det drar, vad det anropar, vad som då måste gälla och hur modellen ändras.</translation></message>
<message><source>Add the first command</source>
    <translation>Lägg till det första kommandot</translation></message>
<message><source>Choose a target</source>
    <translation>Välj ett testobjekt</translation></message>
<message><source>Duplicate Command</source>
    <translation>Duplicera kommando</translation></message>
<message><source>Delete Command</source>
    <translation>Ta bort kommando</translation></message>
<message><source>What was learned</source>
    <translation>Det som lärdes</translation></message>
<message><source>Functions</source>
    <translation>Funktioner</translation></message>
<message><source>After every call</source>
    <translation>Efter varje anrop</translation></message>
<message><source>held in %1 of %2</source>
    <translation>höll i %1 av %2</translation></message>
<message><source>%1: a likely finding</source>
    <translation>%1: troligen ett fynd</translation></message>
<message><source>Left out</source>
    <translation>Utelämnat</translation></message>
<message><source>Notes</source>
    <translation>Anteckningar</translation></message>
<message><source>called, but its result is unchecked</source>
    <translation>anropas, men resultatet kontrolleras inte</translation></message>
<message numerus="yes"><source>%Ln likely finding(s)</source>
    <translation><numerusform>%Ln troligt fynd</numerusform><numerusform>%Ln troliga fynd</numerusform></translation></message>
<message><source>What was found</source>
    <translation>Det som hittades</translation></message>
<message><source>Only on request</source>
    <translation>Bara på begäran</translation></message>
<message><source>Cannot be called</source>
    <translation>Kan inte anropas</translation></message>
<message><source>Possible pairs</source>
    <translation>Möjliga par</translation></message>
<message><source>%1 can be followed by %2</source>
    <translation>%1 kan följas av %2</translation></message>
<message><source>%1 is never followed by %2</source>
    <translation>%1 följs aldrig av %2</translation></message>
<message><source> and %1 more</source>
    <translation> och %1 till</translation></message>
<message><source>None, so the agent cannot start</source>
    <translation>Inga, så agenten kan inte starta</translation></message>
<message><source>Every command</source>
    <translation>Alla kommandon</translation></message>
<message><source>The start is one</source>
    <translation>Starten är en</translation></message>
<message><source>%1; the nearest is after %2</source>
    <translation>%1; den närmaste kommer efter %2</translation></message>
<message><source>line %1</source>
    <translation>rad %1</translation></message>
<message><source>None. The agent is ready to run.</source>
    <translation>Inga. Agenten är klar att köra.</translation></message>
<message><source>Enabled at the start</source>
    <translation>Tillgängliga från start</translation></message>
<message><source>Can never run</source>
    <translation>Kan aldrig köras</translation></message>
<message><source>Dead ends</source>
    <translation>Återvändsgränder</translation></message>
<message><source>Pairs: a row, then a column</source>
    <translation>Par: först rad, sedan kolumn</translation></message>
<message><source>From the model</source>
    <translation>Ur modellen</translation></message>
<message><source>With a command and no errors, this shows what can run, and in what order.</source>
    <translation>Med ett kommando och inga fel visas här vad som kan köras, och i vilken ordning.</translation></message>
<message><source>before the error</source>
    <translation>före felet</translation></message>
<message><source>None found</source>
    <translation>Inga hittades</translation></message>
<message><source>%1 of %2 are possible</source>
    <translation>%1 av %2 är möjliga</translation></message>
<message><source>At most %1 of %2 are possible</source>
    <translation>Högst %1 av %2 är möjliga</translation></message>
<message><source>searched in part</source>
    <translation>delvis genomsökt</translation></message>
<message numerus="yes"><source>%Ln state(s)</source>
    <translation><numerusform>%Ln tillstånd</numerusform><numerusform>%Ln tillstånd</numerusform></translation></message>
<message><source>Problems</source>
    <translation>Problem</translation></message>
<message><source>What probing has done</source>
    <translation>Det som sonderingen har gjort</translation></message>
<message><source>Starting the target</source>
    <translation>Startar testobjektet</translation></message>
<message><source>Regenerate</source>
    <translation>Förnya</translation></message>
<message><source>Accept a proposal or make an edit of your own. Once that is saved, it is idle again.</source>
    <translation>Godta ett förslag eller gör en egen ändring. När den är sparad vilar agenten igen.</translation></message>
<message><source>Accept</source>
    <translation>Godta</translation></message>
<message><source>Accept: %1</source>
    <translation>Godta: %1</translation></message>
<message><source>Result of the trial</source>
    <translation>Provets resultat</translation></message>
<message><source>Stop trying</source>
    <translation>Sluta prova</translation></message>
<message><source>Close the result</source>
    <translation>Stäng resultatet</translation></message>
<message><source>Fix this first: %1</source>
    <translation>Rätta det här först: %1</translation></message>
<message><source>Starting the target…</source>
    <translation>Startar testobjektet…</translation></message>
<message><source>%1 failed: %2</source>
    <translation>%1 misslyckades: %2</translation></message>
<message><source>The episode failed: %1</source>
    <translation>Episoden misslyckades: %1</translation></message>
<message><source>%1 passed</source>
    <translation>%1 blev godkänt</translation></message>
<message><source>The target started, and the reset passed</source>
    <translation>Testobjektet startade, och återställningen lyckades</translation></message>
<message><source>After</source>
    <translation>Efter</translation></message>
<message><source>Locals</source>
    <translation>Lokala variabler</translation></message>
<message><source>Calls</source>
    <translation>Anrop</translation></message>
<message><source>Stack</source>
    <translation>Stack</translation></message>
<message><source>Output</source>
    <translation>Utdata</translation></message>
<message><source>Recover Unsaved Edits</source>
    <translation>Återskapa osparade ändringar</translation></message>
<message><source>Reload</source>
    <translation>Läs om</translation></message>
<message><source>Rename Agent</source>
    <translation>Byt namn på agenten</translation></message>
<message><source>Enabled commands</source>
    <translation>Tillgängliga kommandon</translation></message>
<message><source>when %1</source>
    <translation>när %1</translation></message>
<message><source>Random</source>
    <translation>Slumpvis</translation></message>
<message><source>Adaptive</source>
    <translation>Adaptiv</translation></message>
<message><source>%1 found no failure in %2</source>
    <translation>%1 fann inget felfall på %2</translation></message>
<message><source>%1 failed at step %2</source>
    <translation>%1 misslyckades i steg %2</translation></message>
<message><source>%1 failed at step %2, with seed %3</source>
    <translation>%1 misslyckades i steg %2, med frö %3</translation></message>
<message numerus="yes"><source>%1 covered %Ln pair(s) in %2</source>
    <translation><numerusform>%1 täckte %Ln par på %2</numerusform><numerusform>%1 täckte %Ln par på %2</numerusform></translation></message>
<message><source>%1, where %2 took %3</source>
    <translation>%1, där %2 behövde %3</translation></message>
<message><source>Failure</source>
    <translation>Felfall</translation></message>
<message><source>Last new pair at step %1</source>
    <translation>Senaste nya par i steg %1</translation></message>
<message><source>Steps</source>
    <translation>Steg</translation></message>
<message><source>Pairs</source>
    <translation>Par</translation></message>
<message><source>%1 to %2 characters</source>
    <translation>%1 till %2 tecken</translation></message>
<message><source>%1 to %2 bytes, in hexadecimal</source>
    <translation>%1 till %2 byte, hexadecimalt</translation></message>
<message><source>%1 to %2 items</source>
    <translation>%1 till %2 element</translation></message>
<message><source>%1 to %2</source>
    <translation>%1 till %2</translation></message>
<message><source>Values</source>
    <translation>Värden</translation></message>
<message><source>Take this step</source>
    <translation>Ta det här steget</translation></message>
<message><source>of %1</source><comment>taken from an alphabet</comment>
    <translation>ur %1</translation></message>
<message><source>%1 takes %2</source>
    <translation>%1 tar %2</translation></message>
<message><source>Model</source>
    <translation>Modell</translation></message>
<message><source>Source</source>
    <translation>Källkod</translation></message>
<message><source>There is no agent here yet</source>
    <translation>Det finns ingen agent här än</translation></message>
<message><source>An agent is a test that chooses its own next step. Make one, or start from an example.</source>
    <translation>En agent är ett test som väljer sitt nästa steg. Skapa en, eller utgå från ett exempel.</translation></message>
<message><source>New agent</source>
    <translation>Ny agent</translation></message>
<message><source>Fix it in Design</source>
    <translation>Rätta i Utforma</translation></message>
<message><source>See the examples</source>
    <translation>Se exemplen</translation></message>
<message><source>S&amp;tep</source>
    <translation>S&amp;teg</translation></message>
<message><source>New &amp;Episode</source>
    <translation>Ny &amp;episod</translation></message>
<message><source>Take Over by &amp;Hand</source>
    <translation>Ta över för &amp;hand</translation></message>
<message><source>&amp;Compare with the Other Strategy</source>
    <translation>&amp;Jämför med den andra strategin</translation></message>
<message><source>Run the other strategy against the target for up to two seconds, unstored, and draw its curve</source>
    <translation>Kör den andra strategin mot testobjektet i högst två sekunder, utan att spara, och rita dess kurva</translation></message>
<message><source>Covered &amp;Source</source>
    <translation>Täckt &amp;källkod</translation></message>
<message><source>&amp;Faster</source>
    <translation>S&amp;nabbare</translation></message>
<message><source>Slo&amp;wer</source>
    <translation>&amp;Långsammare</translation></message>
<message numerus="yes"><source>This agent has %Ln error(s)</source>
    <translation><numerusform>Agenten har %Ln fel</numerusform><numerusform>Agenten har %Ln fel</numerusform></translation></message>
<message><source>Run with coverage</source>
    <translation>Kör med täckning</translation></message>
<message><source>Tests</source>
    <translation>Tester</translation></message>
<message><source>%1 is still running.</source>
    <translation>%1 körs fortfarande.</translation></message>
<message><source>Show it</source>
    <translation>Visa</translation></message>
<message><source>The agent could not do its job. %1</source>
    <translation>Agenten kunde inte göra sitt jobb. %1</translation></message>
<message><source>Hand &amp;Back to the Agent</source>
    <translation>Lämna till&amp;baka till agenten</translation></message>
<message><source>&amp;Pause</source>
    <translation>&amp;Pausa</translation></message>
<message><source>Pair</source>
    <translation>Par</translation></message>
<message><source>Replay step %1</source>
    <translation>Steg %1 i repris</translation></message>
<message><source>It is selected in the log.</source>
    <translation>Det är valt i loggen.</translation></message>
<message><source>stored as cycle %1</source>
    <translation>lagrad som cykel %1</translation></message>
<message><source>%1 a second</source>
    <translation>%1 per sekund</translation></message>
<message><source>1 failure, shrunk to %1</source>
    <translation>1 felfall, krympt till %1</translation></message>
<message numerus="yes"><source>%Ln failure(s)</source>
    <translation><numerusform>%Ln felfall</numerusform><numerusform>%Ln felfall</numerusform></translation></message>
<message numerus="yes"><source>%Ln job(s)</source>
    <translation><numerusform>%Ln jobb</numerusform><numerusform>%Ln jobb</numerusform></translation></message>
<message><source>stored as run %1</source>
    <translation>lagrad som körning %1</translation></message>
<message><source>not stored</source>
    <translation>inte lagrad</translation></message>
<message><source>Stop the Other Run?</source>
    <translation>Stoppa den andra körningen?</translation></message>
<message><source>%1 is still running, and one agent runs at a time.</source>
    <translation>%1 körs fortfarande, och bara en agent körs åt gången.</translation></message>
<message><source>Stop It and Run</source>
    <translation>Stoppa den och kör</translation></message>
<message><source>&amp;Inspect the Failure</source>
    <translation>&amp;Granska felfallet</translation></message>
<message><source>Inspect</source>
    <translation>Granska</translation></message>
<message><source>Save the Failure's &amp;Trace…</source>
    <translation>Spara felfallets s&amp;pår…</translation></message>
<message><source>E&amp;xport the Failure as a Test…</source>
    <translation>E&amp;xportera felfallet som test…</translation></message>
<message><source>&amp;Copy the Failure</source>
    <translation>&amp;Kopiera felfallet</translation></message>
<message><source>Show the Failing &amp;Line in Design</source>
    <translation>Visa den felande &amp;raden i Utforma</translation></message>
<message><source>Save Trace</source>
    <translation>Spara spår</translation></message>
<message><source>Traces (*.json)</source>
    <translation>Spår (*.json)</translation></message>
<message><source>Saved %1</source>
    <translation>Sparade %1</translation></message>
<message><source>Copied the failure and its steps</source>
    <translation>Kopierade felfallet och dess steg</translation></message>
<message><source>Failures</source>
    <translation>Felfall</translation></message>
<message><source>Shrinking</source>
    <translation>Krymper</translation></message>
<message numerus="yes"><source>%1 → %2 · %Ln trace(s) tried</source>
    <translation><numerusform>%1 → %2 · %Ln spår provat</numerusform><numerusform>%1 → %2 · %Ln spår provade</numerusform></translation></message>
<message><source>Failure %1 of %2</source>
    <translation>Felfall %1 av %2</translation></message>
<message><source>Shrunk from %1 to %2</source>
    <translation>Krympt från %1 till %2</translation></message>
<message><source>shrinking was cut short</source>
    <translation>krympningen avbröts</translation></message>
<message><source>repeats %1 of %2 times</source>
    <translation>upprepas %1 av %2 gånger</translation></message>
<message numerus="yes"><source>needs %Ln earlier episode(s)</source>
    <translation><numerusform>kräver %Ln tidigare episod</numerusform><numerusform>kräver %Ln tidigare episoder</numerusform></translation></message>
<message><source>found at step %1</source>
    <translation>hittat i steg %1</translation></message>
<message><source>Feedback</source>
    <translation>Återkoppling</translation></message>
<message><source>corpus of %1</source>
    <translation>korpus: %1</translation></message>
<message><source>Edges of the code</source>
    <translation>Kanter i koden</translation></message>
<message numerus="yes"><source>%Ln edge(s)</source>
    <translation><numerusform>%Ln kant</numerusform><numerusform>%Ln kanter</numerusform></translation></message>
<message><source>Episodes in the corpus</source>
    <translation>Episoder i korpusen</translation></message>
<message><source>Held up by a comparison</source>
    <translation>En jämförelse står i vägen</translation></message>
<message><source>Held up at %1:%2</source>
    <translation>Uppehållen vid %1:%2</translation></message>
<message><source>Never equal in %1 guesses; last %2 and %3</source>
    <translation>Aldrig lika på %1 försök; senast %2 och %3</translation></message>
<message><source>Triples</source>
    <translation>Tripplar</translation></message>
<message><source>States</source>
    <translation>Tillstånd</translation></message>
<message><source>Transitions</source>
    <translation>Övergångar</translation></message>
<message><source>Requirements</source>
    <translation>Krav</translation></message>
<message><source>Lines of %1</source>
    <translation>Rader i %1</translation></message>
<message><source>Branches of %1</source>
    <translation>Grenar i %1</translation></message>
<message><source>Reached</source>
    <translation>Nått</translation></message>
<message><source>Not yet</source>
    <translation>Inte än</translation></message>
<message><source>Run</source><comment>noun</comment>
    <translation>Körning</translation></message>
<message><source>Steps a second</source>
    <translation>Steg per sekund</translation></message>
<message><source>Episodes</source>
    <translation>Episoder</translation></message>
<message><source>    Missing: %1</source>
    <translation>    Saknas: %1</translation></message>
<message><source>Choosing among the enabled commands at random</source>
    <translation>Väljer slumpvis bland de tillgängliga kommandona</translation></message>
<message><source>Looking for something new to cover</source>
    <translation>Letar efter något nytt att täcka</translation></message>
<message><source>Ready</source>
    <translation>Redo</translation></message>
<message><source>Starting</source>
    <translation>Startar</translation></message>
<message><source>Starting the target and searching the model</source>
    <translation>Startar testobjektet och söker igenom modellen</translation></message>
<message><source>Exploring</source>
    <translation>Utforskar</translation></message>
<message><source>Paused</source>
    <translation>Pausad</translation></message>
<message><source>Click an enabled command to take the next step yourself, or press F10 and the agent takes it.</source>
    <translation>Klicka på ett tillgängligt kommando för att ta nästa steg själv, eller tryck F10 så tar agenten det.</translation></message>
<message><source>Click an enabled command to take over, or press F10 for the agent's next step. %1</source>
    <translation>Klicka på ett tillgängligt kommando för att ta över, eller tryck F10 för agentens nästa steg. %1</translation></message>
<message><source>Confirming</source>
    <translation>Bekräftar</translation></message>
<message><source>Nothing failed in %1 and %2.</source>
    <translation>Inget misslyckades på %1 och %2.</translation></message>
<message><source>Every goal is met.</source>
    <translation>Alla mål är nådda.</translation></message>
<message><source>Never reached: %1</source>
    <translation>Aldrig nått: %1</translation></message>
<message><source>Skipped</source>
    <translation>Överhoppat</translation></message>
<message><source>Time</source>
    <translation>Tid</translation></message>
<message><source>Listing the tests</source>
    <translation>Listar testerna</translation></message>
<message numerus="yes"><source>%1 of %Ln test(s)</source>
    <translation><numerusform>%1 av %Ln test</numerusform><numerusform>%1 av %Ln tester</numerusform></translation></message>
<message><source>Start</source>
    <translation>Start</translation></message>
<message><source>Shrink</source>
    <translation>Krymp</translation></message>
<message><source>Confirm</source>
    <translation>Bekräfta</translation></message>
<message><source>Seed</source>
    <translation>Frö</translation></message>
<message><source>Any seed</source>
    <translation>Valfritt frö</translation></message>
<message><source>Speed</source>
    <translation>Fart</translation></message>
<message><source>Full speed</source>
    <translation>Full fart</translation></message>
<message><source>%1 / s</source>
    <translation>%1 / s</translation></message>
<message><source>Strategy</source>
    <translation>Strategi</translation></message>
<message><source>Adaptive aims at what is not yet covered. Random walks blindly.</source>
    <translation>Adaptiv siktar på det som inte är täckt. Slumpvis vandrar i blindo.</translation></message>
<message><source>Seed. Leave it empty for a new one each run.</source>
    <translation>Frö. Lämna tomt för ett nytt i varje körning.</translation></message>
<message><source>Run options</source>
    <translation>Körningsalternativ</translation></message>
<message><source>Run &amp;Options…</source>
    <translation>Körnings&amp;alternativ…</translation></message>
<message><source>Most steps</source>
    <translation>Högst antal steg</translation></message>
<message><source>No limit</source>
    <translation>Ingen gräns</translation></message>
<message><source>Most seconds</source>
    <translation>Högst antal sekunder</translation></message>
<message><source>Steps an episode</source>
    <translation>Steg per episod</translation></message>
<message><source>As the strategy likes</source>
    <translation>Som strategin vill</translation></message>
<message><source>Seconds to shrink</source>
    <translation>Sekunder för krympning</translation></message>
<message><source>Do not shrink</source>
    <translation>Krymp inte</translation></message>
<message><source>Jobs</source>
    <translation>Jobb</translation></message>
<message><source>One worker</source>
    <translation>En arbetare</translation></message>
<message><source>How many workers explore at once. With more than one, a seed does not repeat the run.</source>
    <translation>Hur många arbetare som utforskar samtidigt. Med fler än en upprepar ett frö inte körningen.</translation></message>
<message><source>Compare with</source>
    <translation>Jämför med</translation></message>
<message><source>Revision, module or library</source>
    <translation>Revision, modul eller bibliotek</translation></message>
<message><source>Each call is made on this too, and the run fails if the answers differ.</source>
    <translation>Varje anrop görs även på detta, och körningen misslyckas om svaren skiljer sig.</translation></message>
<message><source>Stop once the goals are met</source>
    <translation>Stanna när målen är nådda</translation></message>
<message><source>Keep going after a failure</source>
    <translation>Fortsätt efter ett felfall</translation></message>
<message><source>Measure which of the target's code runs</source>
    <translation>Mät vilken av testobjektets kod som körs</translation></message>
<message><source>Store the run, and start from what earlier ones learned</source>
    <translation>Lagra körningen, och utgå från vad tidigare lärt sig</translation></message>
<message><source>States to show</source>
    <translation>Tillstånd att visa</translation></message>
<message><source>Drawn</source>
    <translation>Ritade</translation></message>
<message><source>Learned</source>
    <translation>Inlärda</translation></message>
<message><source>Show the feedback</source>
    <translation>Visa återkopplingen</translation></message>
<message><source>State machine</source>
    <translation>Tillståndsmaskin</translation></message>
<message><source>Nothing is explored yet</source>
    <translation>Inget är utforskat än</translation></message>
<message><source>Run the agent, and its states appear here as it finds them.</source>
    <translation>Kör agenten, så visas dess tillstånd här allteftersom den hittar dem.</translation></message>
<message><source>Start exploring</source>
    <translation>Börja utforska</translation></message>
<message><source>A run draws how quickly it covers the pairs.</source>
    <translation>En körning ritar hur snabbt den täcker paren.</translation></message>
<message><source>ENABLED</source>
    <translation>TILLGÄNGLIGA</translation></message>
<message><source>Export the State Machine…</source>
    <translation>Exportera tillståndsmaskinen…</translation></message>
<message><source>Export the Pairs…</source>
    <translation>Exportera paren…</translation></message>
<message><source>Export the Coverage…</source>
    <translation>Exportera täckningen…</translation></message>
<message><source>Export the Feedback…</source>
    <translation>Exportera återkopplingen…</translation></message>
<message><source>%1 of %2 · row, then column</source>
    <translation>%1 av %2 · rad, sedan kolumn</translation></message>
<message><source>after step %1</source>
    <translation>efter steg %1</translation></message>
<message><source>before step %1</source>
    <translation>före steg %1</translation></message>
<message><source>after the reset</source>
    <translation>efter återställningen</translation></message>
<message><source>Steps to show</source>
    <translation>Steg att visa</translation></message>
<message><source>Log</source>
    <translation>Logg</translation></message>
<message><source>Shrunk</source>
    <translation>Krympt</translation></message>
<message><source>Stack trace</source>
    <translation>Stackspår</translation></message>
<message><source>The target's output</source>
    <translation>Testobjektets utdata</translation></message>
<message><source>Step log</source>
    <translation>Steglogg</translation></message>
<message><source>Shrunk steps</source>
    <translation>Krympta steg</translation></message>
<message><source>Each step shows here, with its values and its result.</source>
    <translation>Varje steg visas här, med sina värden och sitt resultat.</translation></message>
<message><source>A sample, at this speed</source>
    <translation>Ett urval, i den här farten</translation></message>
<message><source>(Earlier output was dropped.)</source>
    <translation>(Tidigare utdata kastades.)</translation></message>
<message><source>Test</source>
    <translation>Test</translation></message>
<message><source>Verdict</source>
    <translation>Utslag</translation></message>
<message><source>Lines</source>
    <translation>Rader</translation></message>
<message><source>Waiting</source>
    <translation>Väntar</translation></message>
<message><source>Not run</source>
    <translation>Inte kört</translation></message>
<message><source>Hung</source>
    <translation>Hängde sig</translation></message>
<message><source>Crashed</source>
    <translation>Kraschade</translation></message>
<message><source>Error</source>
    <translation>Fel</translation></message>
<message><source>Find a test</source>
    <translation>Sök ett test</translation></message>
<message><source>Run the Chosen Tests</source>
    <translation>Kör de valda testerna</translation></message>
<message><source>Run the Failed Tests Again</source>
    <translation>Kör de misslyckade testerna igen</translation></message>
<message><source>Show What It Covers</source>
    <translation>Visa vad det täcker</translation></message>
<message><source>No test has run yet</source>
    <translation>Inget test har körts än</translation></message>
<message><source>Each test appears here with its verdict and its time.</source>
    <translation>Varje test visas här med utslag och tid.</translation></message>
<message><source>Run the suite</source>
    <translation>Kör sviten</translation></message>
<message><source>Choose a test to see how it went.</source>
    <translation>Välj ett test för att se hur det gick.</translation></message>
<message><source>Output is kept of the tests that fail.</source>
    <translation>Utdata behålls för de tester som misslyckas.</translation></message>
<message><source>Commitment name</source>
    <translation>Åtagandets namn</translation></message>
<message><source>Once</source>
    <translation>När</translation></message>
<message><source>Then</source>
    <translation>Då</translation></message>
<message><source>Within steps</source>
    <translation>Inom antal steg</translation></message>
<message><source>Within</source>
    <translation>Inom</translation></message>
<message><source>steps</source>
    <translation>steg</translation></message>
<message><source>Unless</source>
    <translation>Om inte</translation></message>
<message><source>What releases it, if anything</source>
    <translation>Vad som löser från det, om något</translation></message>
<message><source>Add commitment</source>
    <translation>Lägg till åtagande</translation></message>
<message><source>Remove commitment</source>
    <translation>Ta bort åtagande</translation></message>
<message><source>Invariants</source>
    <translation>Invarianter</translation></message>
<message><source>True after the reset and after every step; one on each line</source>
    <translation>Sanna efter återställningen och efter varje steg; en per rad</translation></message>
<message><source>Commitments</source>
    <translation>Åtaganden</translation></message>
<message><source>Once one thing holds, another must within so many steps</source>
    <translation>När en sak gäller måste en annan göra det inom så många steg</translation></message>
<message><source>Tells states apart, beyond the mode and the enabled commands</source>
    <translation>Skiljer tillstånd åt, utöver läget och de tillgängliga kommandona</translation></message>
<message><source>Afterwards</source>
    <translation>Efteråt</translation></message>
<message><source>True of the run as a whole</source>
    <translation>Sant om körningen som helhet</translation></message>
<message><source>any mode</source>
    <translation>alla lägen</translation></message>
<message><source>Any</source>
    <translation>Valfri</translation></message>
<message><source>Stays constant</source>
    <translation>Förblir konstant</translation></message>
<message><source>Proportional</source>
    <translation>Proportionell</translation></message>
<message><source>As in earlier runs</source>
    <translation>Som i tidigare körningar</translation></message>
<message><source>the same mode</source>
    <translation>samma läge</translation></message>
<message><source>Command name</source>
    <translation>Kommandots namn</translation></message>
<message><source>When it may run; empty is always</source>
    <translation>När det får köras; tomt är alltid</translation></message>
<message><source>Draw inputs: x = any.int(0, 9)</source>
    <translation>Dra indata: x = any.int(0, 9)</translation></message>
<message><source>Call the target: got = sut.f(x)</source>
    <translation>Anropa testobjektet: got = sut.f(x)</translation></message>
<message><source>What must be true: got == x</source>
    <translation>Vad som måste gälla: got == x</translation></message>
<message><source>Update the state: items += [x]</source>
    <translation>Uppdatera tillståndet: items += [x]</translation></message>
<message><source>Limit in milliseconds</source>
    <translation>Gräns i millisekunder</translation></message>
<message><source>none</source>
    <translation>ingen</translation></message>
<message><source>Weight</source>
    <translation>Vikt</translation></message>
<message><source>limit, ms</source>
    <translation>gräns, ms</translation></message>
<message><source>How the time that Act takes should behave</source>
    <translation>Hur tiden som Act tar ska bete sig</translation></message>
<message><source>Proportional to</source>
    <translation>Proportionell mot</translation></message>
<message><source>Time grows as</source>
    <translation>Tiden växer som</translation></message>
<message><source>Requirements covered</source>
    <translation>Täckta krav</translation></message>
<message><source>Requirement ids</source>
    <translation>Krav-id</translation></message>
<message><source>Covers</source>
    <translation>Täcker</translation></message>
<message><source>weight</source>
    <translation>vikt</translation></message>
<message><source>The requirements that it covers, one on each line. A command of weight 2 is chosen twice as often.</source>
    <translation>Kraven som det täcker, ett per rad. Ett kommando med vikt 2 väljs dubbelt så ofta.</translation></message>
<message><source>Command notes</source>
    <translation>Anteckningar om kommandot</translation></message>
<message><source>Why it is here</source>
    <translation>Varför det finns</translation></message>
<message><source>Mode name</source>
    <translation>Lägets namn</translation></message>
<message><source>Assert on arrival</source>
    <translation>Påstå vid ankomst</translation></message>
<message><source>What must be true in this mode</source>
    <translation>Vad som måste gälla i läget</translation></message>
<message><source>Mode notes</source>
    <translation>Anteckningar om läget</translation></message>
<message><source>What this mode stands for</source>
    <translation>Vad läget står för</translation></message>
<message><source>Edit %1</source>
    <translation>Redigera %1</translation></message>
<message><source>Run every command</source>
    <translation>Kör varje kommando</translation></message>
<message><source>Run every pair of commands</source>
    <translation>Kör varje par av kommandon</translation></message>
<message><source>Run every triple of commands</source>
    <translation>Kör varje trippel av kommandon</translation></message>
<message><source>Visit every state</source>
    <translation>Besök varje tillstånd</translation></message>
<message><source>Take every transition</source>
    <translation>Ta varje övergång</translation></message>
<message><source>Cover every requirement</source>
    <translation>Täck varje krav</translation></message>
<message><source>Cover the lines of</source>
    <translation>Täck raderna i</translation></message>
<message><source>Cover the branches of</source>
    <translation>Täck grenarna i</translation></message>
<message><source>Reach a state where</source>
    <translation>Nå ett tillstånd där</translation></message>
<message><source>Maximize</source>
    <translation>Maximera</translation></message>
<message><source>Minimize</source>
    <translation>Minimera</translation></message>
<message><source>Goal</source>
    <translation>Mål</translation></message>
<message><source>State to reach</source>
    <translation>Tillstånd att nå</translation></message>
<message><source>Quantity</source>
    <translation>Storhet</translation></message>
<message><source>fail beyond</source>
    <translation>fel bortom</translation></message>
<message><source>Fail beyond</source>
    <translation>Fel bortom</translation></message>
<message><source>never</source>
    <translation>aldrig</translation></message>
<message><source>File or function</source>
    <translation>Fil eller funktion</translation></message>
<message><source>at least</source>
    <translation>minst</translation></message>
<message><source>Share to cover</source>
    <translation>Andel att täcka</translation></message>
<message><source>Agent name</source>
    <translation>Agentens namn</translation></message>
<message><source>Summary</source>
    <translation>Sammanfattning</translation></message>
<message><source>What holds if this agent passes, in a sentence</source>
    <translation>Vad som gäller om agenten blir godkänd, i en mening</translation></message>
<message><source>Anything else that the next reader should know</source>
    <translation>Annat som nästa läsare bör veta</translation></message>
<message><source>Their ids, one on each line</source>
    <translation>Deras id, ett per rad</translation></message>
<message><source>With no goal of its own, the agent tries to run every pair of commands.</source>
    <translation>Utan eget mål försöker agenten köra varje par av kommandon.</translation></message>
<message><source>Add goal</source>
    <translation>Lägg till mål</translation></message>
<message><source>Remove goal</source>
    <translation>Ta bort mål</translation></message>
<message><source>What this agent is for</source>
    <translation>Vad agenten är till för</translation></message>
<message><source>Goals</source>
    <translation>Mål</translation></message>
<message><source>What it steers towards when it chooses a step</source>
    <translation>Vad den styr mot när den väljer ett steg</translation></message>
<message><source>Show more</source>
    <translation>Visa mer</translation></message>
<message><source>Variable</source>
    <translation>Variabel</translation></message>
<message><source>Initial value</source>
    <translation>Startvärde</translation></message>
<message><source>Add variable</source>
    <translation>Lägg till variabel</translation></message>
<message><source>Remove variable</source>
    <translation>Ta bort variabel</translation></message>
<message><source>Keep here what the target should hold, such as a list of items, and the objects that it gives you.</source>
    <translation>Håll här det som testobjektet ska innehålla, som en lista av element, och objekten som det ger dig.</translation></message>
<message><source>Constant</source>
    <translation>Konstant</translation></message>
<message><source>Value</source>
    <translation>Värde</translation></message>
<message><source>Add constant</source>
    <translation>Lägg till konstant</translation></message>
<message><source>Remove constant</source>
    <translation>Ta bort konstant</translation></message>
<message><source>Definition</source>
    <translation>Definition</translation></message>
<message><source>Expression</source>
    <translation>Uttryck</translation></message>
<message><source>Add definition</source>
    <translation>Lägg till definition</translation></message>
<message><source>Remove definition</source>
    <translation>Ta bort definition</translation></message>
<message><source>Reset</source>
    <translation>Återställning</translation></message>
<message><source>Make what the commands work on: stack = sut.Stack()</source>
    <translation>Skapa det som kommandona arbetar med: stack = sut.Stack()</translation></message>
<message><source>Teardown</source>
    <translation>Nedmontering</translation></message>
<message><source>Let go of it: stack.close()</source>
    <translation>Släpp det: stack.close()</translation></message>
<message><source>The agent's model, restored before each episode</source>
    <translation>Agentens modell, som återställs före varje episod</translation></message>
<message><source>Each episode</source>
    <translation>Varje episod</translation></message>
<message><source>What opens and closes it</source>
    <translation>Vad som inleder och avslutar den</translation></message>
<message><source>Constants</source>
    <translation>Konstanter</translation></message>
<message><source>Named values, which a run can override</source>
    <translation>Namngivna värden, som en körning kan ersätta</translation></message>
<message><source>Definitions</source>
    <translation>Definitioner</translation></message>
<message><source>Named expressions, such as full or has_key(k)</source>
    <translation>Namngivna uttryck, som full eller has_key(k)</translation></message>
<message><source>%1: name</source>
    <translation>%1: namn</translation></message>
<message><source>%1: value</source>
    <translation>%1: värde</translation></message>
<message><source>Add to %1</source>
    <translation>Lägg till i %1</translation></message>
<message><source>Remove from %1</source>
    <translation>Ta bort från %1</translation></message>
<message><source>Browse for %1</source>
    <translation>Bläddra efter %1</translation></message>
<message><source>As by default</source>
    <translation>Som standard</translation></message>
<message><source>Yes</source>
    <translation>Ja</translation></message>
<message><source>No</source>
    <translation>Nej</translation></message>
<message><source>None: a pure model</source>
    <translation>Ingen: en ren modell</translation></message>
<message><source>Driver</source>
    <translation>Drivrutin</translation></message>
<message><source>Its process</source>
    <translation>Dess process</translation></message>
<message><source>The same for every driver</source>
    <translation>Lika för alla drivrutiner</translation></message>
<message><source>The software under test; code calls it sut</source>
    <translation>Programvaran som testas; i koden heter den sut</translation></message>
<message><source>The agent explores its own state and calls nothing.</source>
    <translation>Agenten utforskar sitt eget tillstånd och anropar ingenting.</translation></message>
<message><source>nothing yet</source>
    <translation>inget än</translation></message>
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
    <translation>Byt namn</translation></message>
<message><source>Ask</source>
    <translation>Be</translation></message>
<message><source>How readily it asks other agents for help when it is stuck or short of time.</source>
    <translation>Hur gärna den ber andra agenter om hjälp när den kört fast eller har ont om tid.</translation></message>
<message><source>Give</source>
    <translation>Ge</translation></message>
<message><source>How readily it spends its own time on another agent's request.</source>
    <translation>Hur gärna den lägger egen tid på en annan agents begäran.</translation></message>
<message><source>Urgency</source>
    <translation>Brådska</translation></message>
<message><source>How soon it wants to run when the team shares a budget.</source>
    <translation>Hur snart den vill köra när laget delar en budget.</translation></message>
<message><source>Dedication</source>
    <translation>Hängivenhet</translation></message>
<message><source>How long it keeps to its own goal before it gives way.</source>
    <translation>Hur länge den håller fast vid sitt eget mål innan den ger vika.</translation></message>
<message><source>Ask when</source>
    <translation>Be när</translation></message>
<message><source>Whenever the slider says</source>
    <translation>När reglaget säger det</translation></message>
<message><source>Give when</source>
    <translation>Ge när</translation></message>
<message><source>No other agent</source>
    <translation>Ingen annan agent</translation></message>
<message><source>Reports to</source>
    <translation>Rapporterar till</translation></message>
<message><source>How it behaves in a team; a run on its own does not use these</source>
    <translation>Hur den beter sig i ett lag; en ensam körning använder inte detta</translation></message>
<message><source>Rules</source>
    <translation>Regler</translation></message>
<message><source>Conditions such as team.budget_left &gt; 0.2, and to whom its requests escalate</source>
    <translation>Villkor som team.budget_left &gt; 0.2, och vem dess begäranden eskaleras till</translation></message>
<message><source>Visits: %1</source>
    <translation>Besök: %1</translation></message>
<message><source>Point at a state to see all of its transitions</source>
    <translation>Peka på ett tillstånd för att se alla dess övergångar</translation></message>
<message><source>Point at a state to see its commands</source>
    <translation>Peka på ett tillstånd för att se dess kommandon</translation></message>
<message><source>+%1 more</source>
    <translation>+%1 till</translation></message>
<message><source>dead end</source>
    <translation>återvändsgränd</translation></message>
<message><source>%1 enabled</source>
    <translation>%1 tillgängliga</translation></message>
<message><source>State %1</source>
    <translation>Tillstånd %1</translation></message>
<message><source>No command is enabled</source>
    <translation>Inget kommando är tillgängligt</translation></message>
<message><source>Enabled: %1</source>
    <translation>Tillgängliga: %1</translation></message>
<message numerus="yes"><source>It hides several states: %1 has led from here to %Ln different one(s).</source>
    <translation><numerusform>Det döljer flera tillstånd: %1 har lett härifrån till %Ln tillstånd.</numerusform><numerusform>Det döljer flera tillstånd: %1 har lett härifrån till %Ln olika.</numerusform></translation></message>
<message><source>%1 of %2 modes · %3 of %4 edges</source>
    <translation>%1 av %2 lägen · %3 av %4 kanter</translation></message>
<message><source>Other states</source>
    <translation>Övriga tillstånd</translation></message>
<message><source>Pause in one of them to see it.</source>
    <translation>Pausa i ett av dem för att se det.</translation></message>
<message numerus="yes"><source>%Ln transition(s)</source>
    <translation><numerusform>%Ln övergång</numerusform><numerusform>%Ln övergångar</numerusform></translation></message>
<message><source>%1 of %2 (%3%)</source>
    <translation>%1 av %2 (%3 %)</translation></message>
<message><source>On your own past</source>
    <translation>I efterhand</translation></message>
<message><source>Export the Failures Caught…</source>
    <translation>Exportera fångade felfall…</translation></message>
<message><source>Failures caught</source>
    <translation>Fångade felfall</translation></message>
<message><source>Once tests have failed, this shows how soon selection would have caught them.</source>
    <translation>När tester har misslyckats visas här hur snart urvalet hade fångat dem.</translation></message>
<message numerus="yes"><source>%Ln cycle(s)</source>
    <translation><numerusform>%Ln cykel</numerusform><numerusform>%Ln cykler</numerusform></translation></message>
<message><source>Failing cycles caught</source>
    <translation>Fångade röda cykler</translation></message>
<message><source>Time saved</source>
    <translation>Sparad tid</translation></message>
<message><source>Time spent, of a full run</source>
    <translation>Andel av en full körnings tid</translation></message>
<message><source>Caught</source>
    <translation>Fångade</translation></message>
<message><source>Failing cycles</source>
    <translation>Röda cykler</translation></message>
<message><source>By chance</source>
    <translation>Av en slump</translation></message>
<message><source>Budget</source>
    <translation>Budget</translation></message>
<message><source>Coverage across runs</source>
    <translation>Täckning över körningar</translation></message>
<message><source>All these runs together</source>
    <translation>Alla dessa körningar tillsammans</translation></message>
<message><source>Export the Coverage Chart…</source>
    <translation>Exportera täckningsdiagrammet…</translation></message>
<message><source>Export the Pairs of All Runs…</source>
    <translation>Exportera paren från alla körningar…</translation></message>
<message><source>No finished runs match</source>
    <translation>Inga avslutade körningar matchar</translation></message>
<message><source>Widen the filters above, or run the agent.</source>
    <translation>Vidga filtren ovan, eller kör agenten.</translation></message>
<message><source>Coverage of</source>
    <translation>Täckning för</translation></message>
<message><source>Feasible</source>
    <translation>Möjliga</translation></message>
<message><source>Any run so far</source>
    <translation>Alla körningar hittills</translation></message>
<message><source>Runs, oldest first</source>
    <translation>Körningar, äldst först</translation></message>
<message><source>Pairs covered</source>
    <translation>Täckta par</translation></message>
<message><source>%1 · %2 to %3</source>
    <translation>%1 · %2 till %3</translation></message>
<message><source>%1 of %2 pairs</source>
    <translation>%1 av %2 par</translation></message>
<message><source>%1, run %2, %3</source>
    <translation>%1, körning %2, %3</translation></message>
<message><source>at commit %1</source>
    <translation>vid commit %1</translation></message>
<message><source>%1, run %2</source>
    <translation>%1, körning %2</translation></message>
<message><source>%1, at %2</source>
    <translation>%1, vid %2</translation></message>
<message><source>Failures by cause</source>
    <translation>Felfall efter orsak</translation></message>
<message><source>Latest trace</source>
    <translation>Senaste spår</translation></message>
<message><source>Cause</source>
    <translation>Orsak</translation></message>
<message><source>Agent</source>
    <translation>Agent</translation></message>
<message><source>Status</source>
    <translation>Status</translation></message>
<message><source>Times</source>
    <translation>Antal</translation></message>
<message><source>First seen</source>
    <translation>Först sett</translation></message>
<message><source>Last seen</source>
    <translation>Senast sett</translation></message>
<message><source>No failures are stored</source>
    <translation>Inga felfall är lagrade</translation></message>
<message><source>When an agent finds one, it is listed here with the others of the same cause, and with when it was first and last seen.</source>
    <translation>När en agent hittar ett listas det här med de andra av samma orsak, och med när det sågs först och senast.</translation></message>
<message><source>Show its runs</source>
    <translation>Visa dess körningar</translation></message>
<message><source>Passed since</source>
    <translation>Godkänd sedan dess</translation></message>
<message><source>Still failing</source>
    <translation>Misslyckas ännu</translation></message>
<message><source>the latest %1</source>
    <translation>de senaste %1</translation></message>
<message><source>All agents</source>
    <translation>Alla agenter</translation></message>
<message><source>Any verdict</source>
    <translation>Alla utslag</translation></message>
<message><source>Period</source>
    <translation>Period</translation></message>
<message><source>Any time</source>
    <translation>När som helst</translation></message>
<message><source>Tag</source>
    <translation>Etikett</translation></message>
<message><source>Any tag</source>
    <translation>Alla etiketter</translation></message>
<message><source>Commit</source>
    <translation>Commit</translation></message>
<message><source>Today</source>
    <translation>I dag</translation></message>
<message><source>Last 7 days</source>
    <translation>Senaste 7 dagarna</translation></message>
<message><source>Last 30 days</source>
    <translation>Senaste 30 dagarna</translation></message>
<message><source>Between…</source>
    <translation>Mellan…</translation></message>
<message><source>Show all runs</source>
    <translation>Visa alla körningar</translation></message>
<message><source>Import Reports</source>
    <translation>Importera rapporter</translation></message>
<message><source>Reports (*.xml *.csv *.info *.lcov *.json);;All files (*)</source>
    <translation>Rapporter (*.xml *.csv *.info *.lcov *.json);;Alla filer (*)</translation></message>
<message><source>Importing…</source>
    <translation>Importerar…</translation></message>
<message><source>These reports add nothing to the history.</source>
    <translation>Rapporterna tillför inget till historiken.</translation></message>
<message numerus="yes"><source>Imported %Ln file(s).</source>
    <translation><numerusform>Importerade %Ln fil.</numerusform><numerusform>Importerade %Ln filer.</numerusform></translation></message>
<message numerus="yes"><source>Imported %Ln cycle(s); tests: %1.</source>
    <translation><numerusform>Importerade %Ln cykel; tester: %1.</numerusform><numerusform>Importerade %Ln cykler; tester: %1.</numerusform></translation></message>
<message><source>A history of its own (*.db)</source>
    <translation>En egen historik (*.db)</translation></message>
<message><source>A table (*.csv)</source>
    <translation>En tabell (*.csv)</translation></message>
<message><source>JSON (*.json)</source>
    <translation>JSON (*.json)</translation></message>
<message><source>Export Runs</source>
    <translation>Exportera körningar</translation></message>
<message><source>Exporting…</source>
    <translation>Exporterar…</translation></message>
<message><source>Exported %1 to %2.</source>
    <translation>Exporterade %1 till %2.</translation></message>
<message><source>Merge Histories</source>
    <translation>Slå ihop historiker</translation></message>
<message><source>Histories (*.db);;All files (*)</source>
    <translation>Historiker (*.db);;Alla filer (*)</translation></message>
<message><source>Merging…</source>
    <translation>Slår ihop…</translation></message>
<message><source>Added %1; %2 already here.</source>
    <translation>Lade till %1; %2 fanns redan.</translation></message>
<message><source>Checking every run…</source>
    <translation>Kontrollerar varje körning…</translation></message>
<message><source>The history is sound: %1.</source>
    <translation>Historiken är hel: %1.</translation></message>
<message><source>Stop (%1%)</source>
    <translation>Stoppa (%1 %)</translation></message>
<message><source>Runs</source>
    <translation>Körningar</translation></message>
<message><source>Import Reports…</source>
    <translation>Importera rapporter…</translation></message>
<message><source>Add a Tag</source>
    <translation>Lägg till en etikett</translation></message>
<message><source>Delete the Selected Runs</source>
    <translation>Ta bort valda körningar</translation></message>
<message><source>Undo Delete</source>
    <translation>Ångra borttagning</translation></message>
<message><source>Export the Selected Runs…</source>
    <translation>Exportera valda körningar…</translation></message>
<message><source>Export All That Match…</source>
    <translation>Exportera alla som matchar…</translation></message>
<message><source>Import…</source>
    <translation>Importera…</translation></message>
<message><source>Merge Other Histories…</source>
    <translation>Slå ihop andra historiker…</translation></message>
<message><source>Merge…</source>
    <translation>Slå ihop…</translation></message>
<message><source>Check the History</source>
    <translation>Kontrollera historiken</translation></message>
<message><source>Check</source>
    <translation>Kontrollera</translation></message>
<message><source>The history cannot be read</source>
    <translation>Historiken kan inte läsas</translation></message>
<message><source>%1 · Ctrl+click two to compare them</source>
    <translation>%1 · Ctrl-klicka på två för att jämföra</translation></message>
<message><source>No runs match</source>
    <translation>Inga körningar matchar</translation></message>
<message><source>No runs yet</source>
    <translation>Inga körningar än</translation></message>
<message><source>Widen the filters above.</source>
    <translation>Vidga filtren ovan.</translation></message>
<message><source>Every run in this workspace is stored here, from the workbench and from the command line.</source>
    <translation>Varje körning i arbetsytan lagras här, från arbetsbänken och från kommandoraden.</translation></message>
<message><source>Clear the filters</source>
    <translation>Rensa filtren</translation></message>
<message><source>Go to Explore</source>
    <translation>Gå till Utforska</translation></message>
<message><source>Run %1</source>
    <translation>Körning %1</translation></message>
<message><source>A run that is still going cannot be deleted.</source>
    <translation>En pågående körning kan inte tas bort.</translation></message>
<message><source>Deleted %1.</source>
    <translation>Tog bort %1.</translation></message>
<message><source>Started</source>
    <translation>Startad</translation></message>
<message><source>Host</source>
    <translation>Värd</translation></message>
<message><source>%1 in %2</source>
    <translation>%1 i %2</translation></message>
<message><source>%1; %2 kept</source>
    <translation>%1; %2 behållna</translation></message>
<message><source>%1, seed %2</source>
    <translation>%1, frö %2</translation></message>
<message><source>Add a tag</source>
    <translation>Lägg till en etikett</translation></message>
<message><source>Select a run to see what it covered, or two to compare them.</source>
    <translation>Välj en körning för att se vad den täckte, eller två för att jämföra dem.</translation></message>
<message><source>This run cannot be read</source>
    <translation>Körningen kan inte läsas</translation></message>
<message><source>Two runs compared</source>
    <translation>Två körningar jämförda</translation></message>
<message><source>Remove the tag %1</source>
    <translation>Ta bort etiketten %1</translation></message>
<message><source>Difference</source>
    <translation>Skillnad</translation></message>
<message><source>run %1 gained %2, lost %3</source>
    <translation>körning %1 vann %2, förlorade %3</translation></message>
<message><source>by hand</source>
    <translation>för hand</translation></message>
<message><source>replay</source>
    <translation>repris</translation></message>
<message><source>Tags and failure</source>
    <translation>Etiketter och felfall</translation></message>
<message><source>Path</source>
    <translation>Sökväg</translation></message>
<message><source>Set Up a Runner</source>
    <translation>Ställ in en testkörare</translation></message>
<message><source>Framework</source>
    <translation>Ramverk</translation></message>
<message><source>The test folder, build folder or test program.</source>
    <translation>Testmappen, byggmappen eller testprogrammet.</translation></message>
<message><source>Create and run</source>
    <translation>Skapa och kör</translation></message>
<message><source>A suite agent in this workspace will list and run your tests.</source>
    <translation>En svitagent i den här arbetsytan listar och kör dina tester.</translation></message>
<message><source>Test, and why</source>
    <translation>Test, och varför</translation></message>
<message><source>Chance to fail</source>
    <translation>Risk för fel</translation></message>
<message><source>%1 (agent)</source>
    <translation>%1 (agent)</translation></message>
<message numerus="yes"><source>%Ln test(s) ran, and %1 failed.</source>
    <translation><numerusform>%Ln test kördes, och %1 misslyckades.</numerusform><numerusform>%Ln tester kördes, och %1 misslyckades.</numerusform></translation></message>
<message><source>Running the selection…</source>
    <translation>Kör urvalet…</translation></message>
<message><source>Nothing ran: this workspace has no runner for these tests.</source>
    <translation>Inget kördes: den här arbetsytan har ingen testkörare för de här testerna.</translation></message>
<message><source>Set up a runner…</source>
    <translation>Ställ in en testkörare…</translation></message>
<message><source>Run the agents alone</source>
    <translation>Kör bara agenterna</translation></message>
<message><source>%1 of %2 tests have run</source>
    <translation>%1 av %2 tester har körts</translation></message>
<message><source>Changed since</source>
    <translation>Ändrat sedan</translation></message>
<message><source>a git branch or commit</source>
    <translation>en git-gren eller commit</translation></message>
<message><source>Run selection</source>
    <translation>Kör urvalet</translation></message>
<message><source>Selected tests</source>
    <translation>Valda tester</translation></message>
<message><source>What to run</source>
    <translation>Urval</translation></message>
<message><source>No tests yet</source>
    <translation>Inga tester än</translation></message>
<message><source>Drop JUnit XML or CSV reports on this window, or run an agent.</source>
    <translation>Släpp rapporter i JUnit XML eller CSV på fönstret, eller kör en agent.</translation></message>
<message><source>This selection</source>
    <translation>Det här urvalet</translation></message>
<message><source>Copy the Arguments for %1</source>
    <translation>Kopiera argumenten för %1</translation></message>
<message><source>Copy</source>
    <translation>Kopiera</translation></message>
<message><source>Expected to catch</source>
    <translation>Väntas fånga</translation></message>
<message><source>%1% of failures</source>
    <translation>%1 % av felfallen</translation></message>
<message><source>Changed files</source>
    <translation>Ändrade filer</translation></message>
<message><source>Every test runs within</source>
    <translation>Varje test körs inom</translation></message>
<message numerus="yes"><source>Copied the arguments for %Ln test(s)</source>
    <translation><numerusform>Kopierade argumenten för %Ln test</numerusform><numerusform>Kopierade argumenten för %Ln tester</numerusform></translation></message>
<message><source>Retried</source>
    <translation>Omkört</translation></message>
<message><source>Cycle %1</source>
    <translation>Cykel %1</translation></message>
<message><source>Failing</source>
    <translation>Röda</translation></message>
<message><source>Flaky</source>
    <translation>Instabila</translation></message>
<message><source>Slow</source>
    <translation>Långsamma</translation></message>
<message><source>Forgotten</source>
    <translation>Glömda</translation></message>
<message><source>Tests that failed their last run</source>
    <translation>Tester som misslyckades i sin senaste körning</translation></message>
<message><source>Tests that passed on a retry, or changed their verdict six times, in their last 32 runs</source>
    <translation>Tester som blev godkända vid ett omförsök, eller bytte utslag sex gånger, under sina senaste 32 körningar</translation></message>
<message><source>The slowest tests, which take half of all the time</source>
    <translation>De långsammaste testerna, som tar halva den totala tiden</translation></message>
<message><source>Tests that have not run for %1 cycles</source>
    <translation>Tester som inte har körts på %1 cykler</translation></message>
<message><source>Kind of test</source>
    <translation>Slags test</translation></message>
<message><source>Export the Verdicts…</source>
    <translation>Exportera utslagen…</translation></message>
<message><source>Export the Test's Times…</source>
    <translation>Exportera testets tider…</translation></message>
<message><source>Verdicts</source>
    <translation>Utslag</translation></message>
<message><source>Record</source>
    <translation>Facit</translation></message>
<message><source>No tests match</source>
    <translation>Inga tester matchar</translation></message>
<message><source>the latest %1 of %2 cycles</source>
    <translation>de senaste %1 av %2 cykler</translation></message>
<message><source>%1 · Ctrl and the wheel zoom</source>
    <translation>%1 · Ctrl och hjulet zoomar</translation></message>
<message><source>Cycles, oldest first</source>
    <translation>Cykler, äldst först</translation></message>
<message><source>Cycle</source>
    <translation>Cykel</translation></message>
<message><source>Cycles</source>
    <translation>Cykler</translation></message>
<message><source>Goals to tick</source>
    <translation>Mål att kryssa i</translation></message>
<message><source>Field</source>
    <translation>Fält</translation></message>
<message><source>Should be</source>
    <translation>Ska vara</translation></message>
<message><source>Choose the value</source>
    <translation>Välj värdet</translation></message>
<message><source>Tick fields, or type a goal</source>
    <translation>Kryssa i fält, eller skriv ett mål</translation></message>
<message><source>Tick, or type an expression</source>
    <translation>Kryssa i, eller skriv ett uttryck</translation></message>
<message><source>%1 starts as %2</source>
    <translation>%1 börjar som %2</translation></message>
<message><source>A number, or a comparison such as &gt;=2</source>
    <translation>Ett tal, eller en jämförelse som &gt;=2</translation></message>
<message><source>Choose a value</source>
    <translation>Välj ett värde</translation></message>
<message><source>Open Class or Agent…</source>
    <translation>Öppna klass eller agent…</translation></message>
<message><source>Save…</source>
    <translation>Spara…</translation></message>
<message><source>Copy the Preview</source>
    <translation>Kopiera förhandsvisningen</translation></message>
<message><source>Save as Agent…</source>
    <translation>Spara som agent…</translation></message>
<message><source>Run the Plan</source>
    <translation>Kör planen</translation></message>
<message><source>Class or agent</source>
    <translation>Klass eller agent</translation></message>
<message><source>Choose a class or an agent</source>
    <translation>Välj en klass eller en agent</translation></message>
<message><source>Name a state; get the calls that reach it</source>
    <translation>Ange ett tillstånd; få anropen som når det</translation></message>
<message><source>Open or drop a Java class whose Javadoc has tags such as @before:opened=true and @after:hasRead=true, or choose an agent above.</source>
    <translation>Öppna eller släpp en Java-klass vars Javadoc har taggar som @before:opened=true och @after:hasRead=true, eller välj en agent ovan.</translation></message>
<message><source>Planner</source>
    <translation>Planerare</translation></message>
<message><source>Heuristic search</source>
    <translation>Heuristisk sökning</translation></message>
<message><source>GraphPlan</source>
    <translation>GraphPlan</translation></message>
<message><source>Partial order</source>
    <translation>Partiell ordning</translation></message>
<message><source>Prove that no plan is shorter. That can take much longer.</source>
    <translation>Bevisa att ingen plan är kortare. Det kan ta mycket längre tid.</translation></message>
<message><source>Rules that the plan keeps to, with ; between them:
after A only B, C
after A until B never C
never A
first A</source>
    <translation>Regler som planen följer, med ; emellan:
after A only B, C
after A until B never C
never A
first A</translation></message>
<message><source>Preview</source>
    <translation>Förhandsvisning</translation></message>
<message><source>Trace</source>
    <translation>Spår</translation></message>
<message><source>Tick a goal</source>
    <translation>Kryssa i ett mål</translation></message>
<message><source>The calls that reach it appear here, with the state after each.</source>
    <translation>Anropen som når det visas här, med tillståndet efter vart och ett.</translation></message>
<message><source>Nothing to write yet</source>
    <translation>Inget att skriva än</translation></message>
<message><source>Each plan becomes a test that you can save.</source>
    <translation>Varje plan blir ett test som du kan spara.</translation></message>
<message><source>Cannot plan yet</source>
    <translation>Kan inte planera än</translation></message>
<message><source>There is a mistake in the goal.</source>
    <translation>Det finns ett fel i målet.</translation></message>
<message><source>Nothing to write</source>
    <translation>Inget att skriva</translation></message>
<message><source>A test needs a plan.</source>
    <translation>Ett test behöver en plan.</translation></message>
<message><source>What to plan</source>
    <translation>Vad som ska planeras</translation></message>
<message><source>One goal</source>
    <translation>Ett mål</translation></message>
<message><source>Every method</source>
    <translation>Varje metod</translation></message>
<message><source>Shortest</source>
    <translation>Kortast</translation></message>
<message><source>after lock only read, write</source>
    <translation>after lock only read, write</translation></message>
<message><source>JUnit version</source>
    <translation>JUnit-version</translation></message>
<message><source>JUnit 4</source>
    <translation>JUnit 4</translation></message>
<message><source>JUnit 5</source>
    <translation>JUnit 5</translation></message>
<message><source>The run ended before it reached the goal.</source>
    <translation>Körningen slutade innan den nådde målet.</translation></message>
<message><source>The plan found a failure: %1</source>
    <translation>Planen fann ett felfall: %1</translation></message>
<message><source>Open a class or an agent</source>
    <translation>Öppna en klass eller en agent</translation></message>
<message><source>Java classes and agents (*.java *.agent.json)</source>
    <translation>Java-klasser och agenter (*.java *.agent.json)</translation></message>
<message><source>Choose the folder of test sources for %1</source>
    <translation>Välj mappen med testkällkod för %1</translation></message>
<message><source>Save the trace</source>
    <translation>Spara spåret</translation></message>
<message><source>Open in Replay</source>
    <translation>Öppna i Repris</translation></message>
<message><source>Save the class as an agent</source>
    <translation>Spara klassen som agent</translation></message>
<message><source>Agents (*.agent.json)</source>
    <translation>Agenter (*.agent.json)</translation></message>
<message><source>Explore it</source>
    <translation>Utforska den</translation></message>
<message><source>Running the plan… Shift+F5 stops it.</source>
    <translation>Kör planen… Skift+F5 stoppar den.</translation></message>
<message><source>The plan ran, passed every assertion, and reached the goal.</source>
    <translation>Planen kördes, klarade varje påstående och nådde målet.</translation></message>
<message><source>And %1 more.</source>
    <translation>Och %1 till.</translation></message>
<message><source>Searching… Shift+F5 stops</source>
    <translation>Söker… Skift+F5 stoppar</translation></message>
<message><source>Try a nearer goal, a rule, or the heuristic planner without Shortest.</source>
    <translation>Prova ett närmare mål, en regel, eller den heuristiska planeraren utan ”Kortast”.</translation></message>
<message><source>Changes</source>
    <translation>Ändringar</translation></message>
<message><source>The goal holds from the start</source>
    <translation>Målet gäller från start</translation></message>
<message><source>%1, found in %2</source>
    <translation>%1, hittad på %2</translation></message>
<message><source>start</source>
    <translation>start</translation></message>
<message><source>%1 of %2 methods can be called</source>
    <translation>%1 av %2 metoder kan anropas</translation></message>
<message><source>was %1</source>
    <translation>var %1</translation></message>
<message><source>at the start</source>
    <translation>från start</translation></message>
<message><source>after step %1, %2</source>
    <translation>efter steg %1, %2</translation></message>
<message><source>Find by state</source>
    <translation>Sök efter tillstånd</translation></message>
<message><source>Find Steps</source>
    <translation>Sök steg</translation></message>
<message><source>Next Match</source>
    <translation>Nästa träff</translation></message>
<message><source>Previous Match</source>
    <translation>Föregående träff</translation></message>
<message><source>Find by command</source>
    <translation>Sök efter kommando</translation></message>
<message><source>Any command</source>
    <translation>Alla kommandon</translation></message>
<message><source>Find: %1</source>
    <translation>Sök: %1</translation></message>
<message><source>Searching…</source>
    <translation>Söker…</translation></message>
<message><source>%1 found</source>
    <translation>%1 hittade</translation></message>
<message><source>Running again against the live target…</source>
    <translation>Kör igen mot det riktiga testobjektet…</translation></message>
<message><source>Shrinking against the live target…</source>
    <translation>Krymper mot det riktiga testobjektet…</translation></message>
<message><source>Not shrunk: %1.</source>
    <translation>Inte krympt: %1.</translation></message>
<message><source>Shrunk from %1 to %2.</source>
    <translation>Krympt från %1 till %2.</translation></message>
<message><source>No step could be taken from its %1.</source>
    <translation>Inget steg gick att ta bort av dess %1.</translation></message>
<message><source>The agent has changed: %1</source>
    <translation>Agenten har ändrats: %1</translation></message>
<message><source>The agent is out of order: %1</source>
    <translation>Agenten är ur funktion: %1</translation></message>
<message><source>Stopped after %1.</source>
    <translation>Stoppades efter %1.</translation></message>
<message><source>Inconclusive: %1.</source>
    <translation>Oavgjort: %1.</translation></message>
<message><source>The reset differs: %1.</source>
    <translation>Återställningen skiljer sig: %1.</translation></message>
<message><source>Step %1 is the first that differs: %2.</source>
    <translation>Steg %1 är det första som skiljer sig: %2.</translation></message>
<message><source>The new run passed.</source>
    <translation>Den nya körningen blev godkänd.</translation></message>
<message><source>The new run failed.</source>
    <translation>Den nya körningen misslyckades.</translation></message>
<message><source>It fails in just the same way, after %1.</source>
    <translation>Den misslyckas på precis samma sätt, efter %1.</translation></message>
<message><source>It fails after %1.</source>
    <translation>Den misslyckas efter %1.</translation></message>
<message><source>Nothing differs in %1.</source>
    <translation>Inget skiljer sig på %1.</translation></message>
<message><source>It passes its %1.</source>
    <translation>Den blir godkänd (%1).</translation></message>
<message><source>Open the new run</source>
    <translation>Öppna den nya körningen</translation></message>
<message><source>%1 kept</source>
    <translation>%1 behållna</translation></message>
<message><source>commit %1</source>
    <translation>commit %1</translation></message>
<message><source>Open a trace…</source>
    <translation>Öppna ett spår…</translation></message>
<message><source>Open a Trace…</source>
    <translation>Öppna ett spår…</translation></message>
<message><source>Save This Episode as a Trace…</source>
    <translation>Spara episoden som spår…</translation></message>
<message><source>Export This Episode as a Test…</source>
    <translation>Exportera episoden som test…</translation></message>
<message><source>Run This Episode Again</source>
    <translation>Kör episoden igen</translation></message>
<message><source>Run again</source>
    <translation>Kör igen</translation></message>
<message><source>Run this episode against the live target, and show the first step that differs</source>
    <translation>Kör episoden mot det riktiga testobjektet, och visa det första steget som skiljer sig</translation></message>
<message><source>Run All Episodes Again</source>
    <translation>Kör alla episoder igen</translation></message>
<message><source>Branch from Here, by Hand</source>
    <translation>Förgrena härifrån, för hand</translation></message>
<message><source>Branch from Here, with the Agent</source>
    <translation>Förgrena härifrån, med agenten</translation></message>
<message><source>Shrink the Failure</source>
    <translation>Krymp felfallet</translation></message>
<message><source>Show in History</source>
    <translation>Visa i Historik</translation></message>
<message><source>Branch from here</source>
    <translation>Förgrena härifrån</translation></message>
<message><source>More</source>
    <translation>Mer</translation></message>
<message><source>%1 · an episode that is not stored</source>
    <translation>%1 · en episod som inte är lagrad</translation></message>
<message><source>%1 · a failure that is not stored</source>
    <translation>%1 · ett felfall som inte är lagrat</translation></message>
<message><source>This cannot be opened</source>
    <translation>Det här kan inte öppnas</translation></message>
<message><source>This run took no step</source>
    <translation>Körningen tog inget steg</translation></message>
<message><source>Pick another run above.</source>
    <translation>Välj en annan körning ovan.</translation></message>
<message><source>Nothing to replay yet</source>
    <translation>Inget att spela upp än</translation></message>
<message><source>Every run is stored as it goes. Run an agent, then come back to step through it in either direction, with no need of its target.</source>
    <translation>Varje körning lagras medan den pågår. Kör en agent, och kom sedan tillbaka för att stega igenom den åt båda håll, utan dess testobjekt.</translation></message>
<message><source>Step %1 was not kept.</source>
    <translation>Steg %1 behölls inte.</translation></message>
<message><source>Original</source>
    <translation>Original</translation></message>
<message><source>Shrunk %1: %2</source>
    <translation>Krympt %1: %2</translation></message>
<message><source>Save the trace to keep its notes and bookmarks</source>
    <translation>Spara spåret för att behålla dess anteckningar och bokmärken</translation></message>
<message><source>Save as a Trace</source>
    <translation>Spara som spår</translation></message>
<message><source>Open a Trace</source>
    <translation>Öppna ett spår</translation></message>
<message><source>Traces (*.trace.json *.json);;All files (*)</source>
    <translation>Spår (*.trace.json *.json);;Alla filer (*)</translation></message>
<message><source>Run to replay</source>
    <translation>Körning att spela upp</translation></message>
<message><source>Pick a run</source>
    <translation>Välj en körning</translation></message>
<message><source>%1 · run %2 · %3 · %4</source>
    <translation>%1 · körning %2 · %3 · %4</translation></message>
<message><source>Next Landmark</source>
    <translation>Nästa landmärke</translation></message>
<message><source>Previous Landmark</source>
    <translation>Föregående landmärke</translation></message>
<message><source>Zoom In</source>
    <translation>Zooma in</translation></message>
<message><source>Zoom Out</source>
    <translation>Zooma ut</translation></message>
<message><source>Step</source>
    <translation>Steg</translation></message>
<message><source>Run the trace to see its states.</source>
    <translation>Kör spåret för att se dess tillstånd.</translation></message>
<message><source>step %1</source>
    <translation>steg %1</translation></message>
<message><source>episode %1 · %2</source>
    <translation>episod %1 · %2</translation></message>
<message><source>%1 of %2 so far</source>
    <translation>%1 av %2 hittills</translation></message>
<message><source>%1 so far</source>
    <translation>%1 hittills</translation></message>
<message><source>First covered: %1 → %2</source>
    <translation>Täckt för första gången: %1 → %2</translation></message>
<message><source>Took %1; its command usually takes %2</source>
    <translation>Tog %1; kommandot brukar ta %2</translation></message>
<message><source>Bookmark</source>
    <translation>Bokmärke</translation></message>
<message><source>Failed here</source>
    <translation>Misslyckades här</translation></message>
<message><source>%1 calls in all</source>
    <translation>%1 anrop totalt</translation></message>
<message><source>This step</source>
    <translation>Det här steget</translation></message>
<message><source>Differs</source>
    <translation>Skiljer sig</translation></message>
<message><source>Changed</source>
    <translation>Ändrat</translation></message>
<message><source>Timeline</source>
    <translation>Tidslinje</translation></message>
<message><source>The arrow keys step, Page Up and Page Down move by an episode, + and - zoom.</source>
    <translation>Piltangenterna stegar, Page Up och Page Down flyttar en episod, + och - zoomar.</translation></message>
<message><source>New pairs</source>
    <translation>Nya par</translation></message>
<message><source>Slow steps</source>
    <translation>Långsamma steg</translation></message>
<message><source>The reset of episode %1</source>
    <translation>Återställningen i episod %1</translation></message>
<message><source>Step %1, in episode %2</source>
    <translation>Steg %1, i episod %2</translation></message>
<message><source>About %1 steps are left out here</source>
    <translation>Omkring %1 steg är utelämnade här</translation></message>
<message><source>%1 episodes; the wheel zooms in on them</source>
    <translation>%1 episoder; hjulet zoomar in på dem</translation></message>
<message><source>First Step</source>
    <translation>Första steget</translation></message>
<message><source>Step Back</source>
    <translation>Ett steg bakåt</translation></message>
<message><source>Step Forward</source>
    <translation>Ett steg framåt</translation></message>
<message><source>Last Step</source>
    <translation>Sista steget</translation></message>
<message><source>Go to Step</source>
    <translation>Gå till steg</translation></message>
<message><source>Step number</source>
    <translation>Stegnummer</translation></message>
<message><source>%1/s</source>
    <translation>%1/s</translation></message>
<message><source>of %1</source>
    <translation>av %1</translation></message>
<message><source>Pause</source>
    <translation>Pausa</translation></message>
<message><source>Play</source>
    <translation>Spela upp</translation></message>
<message><source>Agents</source>
    <translation>Agenter</translation></message>
<message><source>&amp;Duplicate Agent</source>
    <translation>&amp;Duplicera agenten</translation></message>
<message><source>&amp;Rename Agent</source>
    <translation>&amp;Byt namn på agenten</translation></message>
<message><source>D&amp;elete Agent</source>
    <translation>&amp;Ta bort agenten</translation></message>
<message><source>More for this agent</source>
    <translation>Mer för agenten</translation></message>
<message><source>AGENTS</source>
    <translation>AGENTER</translation></message>
<message><source>None here yet. Add one with +.</source>
    <translation>Inga här än. Lägg till med +.</translation></message>
<message><source>None matches.</source>
    <translation>Ingen matchar.</translation></message>
<message><source>Bring back %1</source>
    <translation>Hämta tillbaka %1</translation></message>
<message><source>Search the agents</source>
    <translation>Sök bland agenterna</translation></message>
<message><source>Search</source>
    <translation>Sök</translation></message>
<message><source>Undo delete</source>
    <translation>Ångra borttagning</translation></message>
<message><source>English</source><comment>the name of this language in itself, and who translated it</comment>
    <translation>Svenska (översatt av en språkmodell)</translation></message>
<message><source>Pages</source>
    <translation>Sidor</translation></message>
<message><source>No problems</source>
    <translation>Inga problem</translation></message>
<message numerus="yes"><source>%Ln problem(s)</source>
    <translation><numerusform>%Ln problem</numerusform><numerusform>%Ln problem</numerusform></translation></message>
<message><source>Covey</source>
    <translation>Covey</translation></message>
<message><source>&amp;Run</source>
    <translation>&amp;Kör</translation></message>
<message><source>Run Step by S&amp;tep</source>
    <translation>Kör s&amp;teg för steg</translation></message>
<message><source>&amp;Stop</source>
    <translation>&amp;Stoppa</translation></message>
<message><source>&amp;List of Agents</source>
    <translation>&amp;Lista över agenter</translation></message>
<message><source>Switch Light and &amp;Dark</source>
    <translation>Växla ljust och &amp;mörkt</translation></message>
<message><source>&amp;About Covey</source>
    <translation>&amp;Om Covey</translation></message>
<message><source>&amp;Quit</source>
    <translation>A&amp;vsluta</translation></message>
<message><source>&amp;File</source>
    <translation>&amp;Arkiv</translation></message>
<message><source>&amp;Edit</source>
    <translation>&amp;Redigera</translation></message>
<message><source>&amp;View</source>
    <translation>&amp;Visa</translation></message>
<message><source>&amp;Help</source>
    <translation>&amp;Hjälp</translation></message>
<message><source>&amp;New Agent…</source>
    <translation>&amp;Ny agent…</translation></message>
<message><source>&amp;Open Agent or Trace…</source>
    <translation>&amp;Öppna agent eller spår…</translation></message>
<message><source>Open</source>
    <translation>Öppna</translation></message>
<message><source>Agents and traces (*.json *.trace);;All files (*)</source>
    <translation>Agenter och spår (*.json *.trace);;Alla filer (*)</translation></message>
<message><source>Open &amp;Folder…</source>
    <translation>Öppna &amp;mapp…</translation></message>
<message><source>Open Folder</source>
    <translation>Öppna mapp</translation></message>
<message><source>Open &amp;Recent</source>
    <translation>Öppna s&amp;enaste</translation></message>
<message><source>Lan&amp;guage</source>
    <translation>&amp;Språk</translation></message>
<message><source>As the System</source>
    <translation>Som systemet</translation></message>
<message><source>About Covey</source>
    <translation>Om Covey</translation></message>
<message><source>Covey %1
Test agents that explore real software.

Covey's source is under the MIT licence. This program uses Qt %2 and Qt Charts, and so is under the GPL, version 3.</source>
    <translation>Covey %1
Testagenter som utforskar verklig programvara.

Coveys källkod lyder under MIT-licensen. Programmet använder Qt %2 och Qt Charts, och lyder därför under GPL, version 3. De svenska texterna är översatta av en språkmodell.</translation></message>
<message><source>C library</source>
    <translation>C-bibliotek</translation></message>
<message><source>Python</source>
    <translation>Python</translation></message>
<message><source>Node</source>
    <translation>Node</translation></message>
<message><source>HTTP service</source>
    <translation>HTTP-tjänst</translation></message>
<message><source>Shell</source>
    <translation>Skal</translation></message>
<message><source>Process</source>
    <translation>Process</translation></message>
<message><source>Examples</source>
    <translation>Exempel</translation></message>
<message><source>Each explores real code, and is yours to edit.</source>
    <translation>Vart och ett utforskar verklig kod, och är ditt att ändra.</translation></message>
<message><source>Say what your code should do. An agent explores it, aims at what is still uncovered, and hands you the shortest way to each failure.</source>
    <translation>Säg vad din kod ska göra. En agent utforskar den, siktar på det som inte är täckt, och ger dig kortaste vägen till varje felfall.</translation></message>
<message><source>Open a folder</source>
    <translation>Öppna en mapp</translation></message>
<message><source>Tests that choose their next step</source>
    <translation>Tester som väljer sitt nästa steg</translation></message>
<message><source>Run</source>
    <translation>Kör</translation></message>
<message><source>Open %1</source>
    <translation>Öppna %1</translation></message>
<message><source>Recent workspaces</source>
    <translation>Senaste arbetsytor</translation></message>
<message><source>Branches</source>
    <translation>Grenar</translation></message>
<message><source>%1 of %2 lines</source>
    <translation>%1 av %2 rader</translation></message>
<message><source>%1 of %2 branches</source>
    <translation>%1 av %2 grenar</translation></message>
<message numerus="yes"><source>Never went on to line(s) %1</source>
    <translation><numerusform>Gick aldrig vidare till rad %1</numerusform><numerusform>Gick aldrig vidare till raderna %1</numerusform></translation></message>
<message numerus="yes"><source>%Ln branch(es) never taken</source>
    <translation><numerusform>%Ln gren aldrig tagen</numerusform><numerusform>%Ln grenar aldrig tagna</numerusform></translation></message>
<message><source>Line %1 holds no code</source>
    <translation>Rad %1 innehåller ingen kod</translation></message>
<message><source>Line %1 never ran</source>
    <translation>Rad %1 kördes aldrig</translation></message>
<message><source>Line %1 ran %2 times</source>
    <translation>Rad %1 kördes %2 gånger</translation></message>
<message><source>Line %1 ran</source>
    <translation>Rad %1 kördes</translation></message>
<message><source>No code has been measured yet</source>
    <translation>Ingen kod har mätts än</translation></message>
<message><source>Run an agent or a suite with coverage, or import an LCOV, Cobertura or JaCoCo report. C and C++ must be built with --coverage, and Python needs coverage.py.</source>
    <translation>Kör en agent eller en svit med täckning, eller importera en rapport från LCOV, Cobertura eller JaCoCo. C och C++ måste byggas med --coverage, och Python behöver coverage.py.</translation></message>
<message><source>Find a file</source>
    <translation>Sök en fil</translation></message>
<message><source>File</source>
    <translation>Fil</translation></message>
<message><source>Covered by</source>
    <translation>Täcks av</translation></message>
<message><source>Files</source>
    <translation>Filer</translation></message>
<message><source>Next Gap in the Coverage</source>
    <translation>Nästa lucka i täckningen</translation></message>
<message><source>Previous Gap in the Coverage</source>
    <translation>Föregående lucka i täckningen</translation></message>
<message><source>The step by which this line had first run</source>
    <translation>Steget då raden först hade körts</translation></message>
<message><source>This run</source>
    <translation>Den här körningen</translation></message>
<message><source>All that is stored</source>
    <translation>Allt som är lagrat</translation></message>
<message><source>It has changed since it was measured</source>
    <translation>Den har ändrats sedan den mättes</translation></message>
<message><source>The source is not here</source>
    <translation>Källkoden finns inte här</translation></message>
<message><source>%1 is not in this workspace, or is too large to show.</source>
    <translation>%1 finns inte i arbetsytan, eller är för stor för att visas.</translation></message>
<message><source>Replay Evidence</source>
    <translation>Spela upp belägg</translation></message>
<message><source>Reasons</source>
    <translation>Skäl</translation></message>
<message><source>Messages</source>
    <translation>Meddelanden</translation></message>
<message><source>No message has been sent.</source>
    <translation>Inget meddelande har skickats.</translation></message>
<message><source>Export “%1”…</source>
    <translation>Exportera ”%1”…</translation></message>
<message><source>Broadcasts</source>
    <translation>Utrop</translation></message>
<message><source>%1 of %2 ran</source>
    <translation>%1 av %2 kördes</translation></message>
<message><source>The team was stopped before it had checked everything.</source>
    <translation>Laget stoppades innan det hade kontrollerat allt.</translation></message>
<message><source>%1 is out of order. %2</source>
    <translation>%1 är ur funktion. %2</translation></message>
<message><source>Regenerate in Design</source>
    <translation>Förnya i Utforma</translation></message>
<message><source>%1 found a fault: %2</source>
    <translation>%1 hittade en defekt: %2</translation></message>
<message><source>Open in Design</source>
    <translation>Öppna i Utforma</translation></message>
<message><source>Replay its run</source>
    <translation>Spela upp dess körning</translation></message>
<message><source>What</source>
    <translation>Vad</translation></message>
<message><source>Why</source>
    <translation>Varför</translation></message>
<message><source>Sequence diagram</source>
    <translation>Sekvensdiagram</translation></message>
<message><source>Message</source>
    <translation>Meddelande</translation></message>
<message><source>Team map</source>
    <translation>Lagkarta</translation></message>
<message><source>What if</source>
    <translation>Tänk om</translation></message>
<message><source>Seconds of work, or a share such as 30%. Empty: no limit</source>
    <translation>Sekunder arbete, eller en andel som 30%. Tomt: ingen gräns</translation></message>
<message><source>From the workspace, with spaces between them</source>
    <translation>Från arbetsytan, med mellanslag emellan</translation></message>
<message><source>Run Team</source>
    <translation>Kör laget</translation></message>
<message><source>The team has not run yet</source>
    <translation>Laget har inte körts än</translation></message>
<message><source>The agents of this workspace decide who runs, share a budget, and help each other reach their goals.</source>
    <translation>Arbetsytans agenter avgör vem som kör, delar en budget, och hjälper varandra att nå sina mål.</translation></message>
<message><source>Stored runs</source>
    <translation>Lagrade körningar</translation></message>
<message><source>Run the team</source>
    <translation>Kör laget</translation></message>
<message><source>Try the example</source>
    <translation>Prova exemplet</translation></message>
<message numerus="yes"><source>%Ln agent(s)</source>
    <translation><numerusform>%Ln agent</numerusform><numerusform>%Ln agenter</numerusform></translation></message>
<message><source>Overlap</source>
    <translation>Överlapp</translation></message>
<message><source>Record of help</source>
    <translation>Tidigare hjälp</translation></message>
<message><source>Rank</source>
    <translation>Rang</translation></message>
<message><source>Idle</source>
    <translation>Vila</translation></message>
<message><source>Interact</source>
    <translation>Samråda</translation></message>
<message><source>Execute</source>
    <translation>Utföra</translation></message>
<message><source>Bids</source>
    <translation>Bjuder</translation></message>
<message><source>Does not run</source>
    <translation>Körs inte</translation></message>
<message><source>Asks</source>
    <translation>Ber</translation></message>
<message><source>Does not ask</source>
    <translation>Ber inte</translation></message>
<message><source>Will help</source>
    <translation>Hjälper</translation></message>
<message><source>Will not help</source>
    <translation>Hjälper inte</translation></message>
<message><source>Faults</source>
    <translation>Defekter</translation></message>
<message><source>Any faults?</source>
    <translation>Några defekter?</translation></message>
<message><source>Any test data?</source>
    <translation>Några testdata?</translation></message>
<message><source>Delegation</source>
    <translation>Delegering</translation></message>
<message><source>Call for offers</source>
    <translation>Anbudsförfrågan</translation></message>
<message><source>Chain</source>
    <translation>Kedja</translation></message>
<message><source>Escalation</source>
    <translation>Eskalering</translation></message>
<message><source>Answer</source>
    <translation>Svar</translation></message>
<message><source>Offer</source>
    <translation>Anbud</translation></message>
<message><source>Offer taken</source>
    <translation>Anbud antaget</translation></message>
<message><source>Offer not taken</source>
    <translation>Anbud avböjt</translation></message>
<message><source>Accepted</source>
    <translation>Godtaget</translation></message>
<message><source>Discarded</source>
    <translation>Kastat</translation></message>
<message><source>Evidence</source>
    <translation>Belägg</translation></message>
<message><source>Cancelled</source>
    <translation>Avbrutet</translation></message>
<message><source>Timed out</source>
    <translation>Tiden gick ut</translation></message>
<message><source>End of chain</source>
    <translation>Kedjans slut</translation></message>
<message><source>Answered</source>
    <translation>Besvarat</translation></message>
<message><source>Fulfilled</source>
    <translation>Uppfyllt</translation></message>
<message><source>Partly fulfilled</source>
    <translation>Delvis uppfyllt</translation></message>
<message><source>Declined</source>
    <translation>Avböjt</translation></message>
<message><source>Agents interact</source>
    <translation>Agenterna samråder</translation></message>
<message><source>Faults found</source>
    <translation>Funna defekter</translation></message>
<message><source>Cost</source>
    <translation>Kostnad</translation></message>
<message><source>Back to their own settings</source>
    <translation>Tillbaka till deras egna värden</translation></message>
<message><source>Both lines meet the same made-up changes and faults, at the rates of the stored runs. No target runs, and no file changes.</source>
    <translation>Båda linjerna möter samma påhittade ändringar och defekter, lika ofta som i de lagrade körningarna. Inget testobjekt körs, och ingen fil ändras.</translation></message>
<message><source>Goals reached, mean so far</source>
    <translation>Nådda mål, medel hittills</translation></message>
<message><source>As it is</source>
    <translation>Som det är</translation></message>
<message><source>Span of time</source>
    <translation>Tidsspann</translation></message>
<message><source>All runs</source>
    <translation>Alla körningar</translation></message>
<message><source>%1 · p95 %2</source>
    <translation>%1 · p95 %2</translation></message>
<message><source>Commands by time</source>
    <translation>Kommandon efter tid</translation></message>
<message><source>A small change takes about twelve runs to show</source>
    <translation>En liten förändring syns efter ungefär tolv körningar</translation></message>
<message><source>%1 → %2, %3% sure</source>
    <translation>%1 → %2, %3 % säkert</translation></message>
<message><source>log x</source>
    <translation>log x</translation></message>
<message><source>Logarithmic x axis</source>
    <translation>Logaritmisk x-axel</translation></message>
<message><source>log y</source>
    <translation>log y</translation></message>
<message><source>Logarithmic time axis</source>
    <translation>Logaritmisk tidsaxel</translation></message>
<message><source>&amp;Accept as Baseline</source>
    <translation>&amp;Godta som baslinje</translation></message>
<message><source>Take the latest times as the ones to hold later runs to</source>
    <translation>Ta de senaste tiderna som mått för senare körningar</translation></message>
<message><source>Run the agent</source>
    <translation>Kör agenten</translation></message>
<message><source>Within the run</source>
    <translation>Inom körningen</translation></message>
<message><source>Distribution</source>
    <translation>Fördelning</translation></message>
<message><source>Across runs</source>
    <translation>Över körningar</translation></message>
<message><source>Run the agent again, and each run adds its median here.</source>
    <translation>Kör agenten igen, så lägger varje körning till sin median här.</translation></message>
<message><source>Memory</source>
    <translation>Minne</translation></message>
<message><source>A run notes the target's resident memory.</source>
    <translation>En körning noterar testobjektets använda minne.</translation></message>
<message><source>Plot against</source>
    <translation>Rita mot</translation></message>
<message><source>What to plot the time against: the step, or any expression over the state</source>
    <translation>Vad tiden ska ritas mot: steget, eller ett uttryck över tillståndet</translation></message>
<message><source>against</source>
    <translation>mot</translation></message>
<message><source>Worst first</source>
    <translation>Sämst först</translation></message>
<message><source>Click to replay step %1</source>
    <translation>Klicka för att spela upp steg %1</translation></message>
<message><source>Click to open run %1</source>
    <translation>Klicka för att öppna körning %1</translation></message>
<message><source>Click to open cycle %1</source>
    <translation>Klicka för att öppna cykel %1</translation></message>
<message><source>Run to show</source>
    <translation>Körning att visa</translation></message>
<message><source>Run to compare with</source>
    <translation>Körning att jämföra med</translation></message>
<message><source>Reading the times…</source>
    <translation>Läser tiderna…</translation></message>
<message><source>Nothing is timed yet</source>
    <translation>Inget är tidmätt än</translation></message>
<message><source>The times could not be read</source>
    <translation>Tiderna kunde inte läsas</translation></message>
<message><source>Every run times every command. This page then shows what each time follows, and in which run it changed.</source>
    <translation>Varje körning tidmäter varje kommando. Sidan visar sedan vad varje tid följer, och i vilken körning den ändrades.</translation></message>
<message><source>Latest run</source>
    <translation>Senaste körningen</translation></message>
<message><source>Compare with…</source>
    <translation>Jämför med…</translation></message>
<message><source>Run %1 · %2</source>
    <translation>Körning %1 · %2</translation></message>
<message numerus="yes"><source>%Ln call(s)</source>
    <translation><numerusform>%Ln anrop</numerusform><numerusform>%Ln anrop</numerusform></translation></message>
<message><source>Run %1 is the new baseline. To undo that, take its tag “%2” off in History.</source>
    <translation>Körning %1 är den nya baslinjen. Ta bort dess etikett ”%2” i Historik för att ångra det.</translation></message>
<message><source>Expected</source>
    <translation>Väntat</translation></message>
<message><source>Reports, oldest first</source>
    <translation>Rapporter, äldst först</translation></message>
<message><source>%1 by creep</source>
    <translation>%1, smygande</translation></message>
<message><source>%1, accepted</source>
    <translation>%1, godtagen</translation></message>
<message><source>%1, machine</source>
    <translation>%1, dator</translation></message>
<message><source>Time of a call</source>
    <translation>Tid för ett anrop</translation></message>
<message><source>Fit</source>
    <translation>Anpassning</translation></message>
<message><source>Limit</source>
    <translation>Gräns</translation></message>
<message><source>Median</source>
    <translation>Median</translation></message>
<message><source>p95</source>
    <translation>p95</translation></message>
<message><source>Resident</source>
    <translation>Använt</translation></message>
<message><source>follows neither the state nor the step, and is no slower than it used to be</source>
    <translation>följer varken tillståndet eller steget, och är inte långsammare än förut</translation></message>
<message numerus="yes"><source>is a test, timed in %Ln cycle(s)</source>
    <translation><numerusform>är ett test, tidmätt i %Ln cykel</numerusform><numerusform>är ett test, tidmätt i %Ln cykler</numerusform></translation></message>
<message><source>from %1, on %2</source>
    <translation>från %1, på %2</translation></message>
<message><source>Degraded</source>
    <translation>Försämrad</translation></message>
<message><source>Slower</source>
    <translation>Långsammare</translation></message>
<message><source>Drifts</source>
    <translation>Driver</translation></message>
<message><source>Grows</source>
    <translation>Växer</translation></message>
<message><source>Steady</source>
    <translation>Stabil</translation></message>
<message><source>takes %1% longer than it used to</source>
    <translation>tar %1 % längre tid än förut</translation></message>
<message><source>takes %1 times as long as it used to</source>
    <translation>tar %1 gånger så lång tid som förut</translation></message>
<message><source>has no stored run to be compared with</source>
    <translation>har ingen sparad körning att jämföras med</translation></message>
<message><source>has too few samples, or too few earlier runs, to judge</source>
    <translation>har för få mätvärden, eller tidigare körningar, för att bedömas</translation></message>
<message><source>%1 states, depth %2</source>
    <translation>%1 tillstånd, djup %2</translation></message>
<message><source>The model holds, and the code kept to it wherever it was tried.</source>
    <translation>Modellen håller, och koden följde den överallt där den provades.</translation></message>
<message><source>The search was stopped.</source>
    <translation>Sökningen stoppades.</translation></message>
<message><source>Nothing was found within the scope and the time that you set.</source>
    <translation>Inget hittades inom det omfång och den tid som du angav.</translation></message>
<message><source>Issues</source>
    <translation>Fynd</translation></message>
<message><source>Issue</source>
    <translation>Fynd</translation></message>
<message><source>Code</source>
    <translation>Kod</translation></message>
<message><source>Whole model</source>
    <translation>Hela modellen</translation></message>
<message><source>Counterexample</source>
    <translation>Motexempel</translation></message>
<message><source>Choose an issue, in the column of a check that found it.</source>
    <translation>Välj ett fynd, i kolumnen för en kontroll som hittade det.</translation></message>
<message><source>The agent chooses its steps, as in a run.</source>
    <translation>Agenten väljer sina steg, som i en körning.</translation></message>
<message><source>Every sequence within the scope, against the target.</source>
    <translation>Varje följd inom omfånget, mot testobjektet.</translation></message>
<message><source>The same sequences, without the target.</source>
    <translation>Samma följder, utan testobjektet.</translation></message>
<message><source>Every state, at any depth.</source>
    <translation>Varje tillstånd, på alla djup.</translation></message>
<message><source>Chosen or every sequence</source>
    <translation>Valda eller alla följder</translation></message>
<message><source>Code or model</source>
    <translation>Kod eller modell</translation></message>
<message><source>Within or beyond the scope</source>
    <translation>Inom eller bortom omfånget</translation></message>
<message><source>Shows whether the tests are too weak, or the scope too small.</source>
    <translation>Visar om testerna är för svaga, eller omfånget för litet.</translation></message>
<message><source>Shows whether the model and the code differ.</source>
    <translation>Visar om modellen och koden skiljer sig.</translation></message>
<message><source>Shows whether the scope misses something.</source>
    <translation>Visar om omfånget missar något.</translation></message>
<message><source>From testing to proof</source>
    <translation>Från test till bevis</translation></message>
<message><source>Press F5 to make the four checks, and compare each with the next.</source>
    <translation>Tryck F5 för att göra de fyra kontrollerna, och jämföra var och en med nästa.</translation></message>
<message><source>Done</source>
    <translation>Klar</translation></message>
<message><source>Searching</source>
    <translation>Söker</translation></message>
<message><source>Shift+F5 stops, and keeps what was found.</source>
    <translation>Skift+F5 stoppar, och behåller det som hittats.</translation></message>
<message><source>Cannot be searched</source>
    <translation>Kan inte sökas igenom</translation></message>
<message><source>Not made</source>
    <translation>Inte gjord</translation></message>
<message><source>Every assertion needs the target.</source>
    <translation>Varje påstående behöver testobjektet.</translation></message>
<message><source>The search was complete.</source>
    <translation>Sökningen var fullständig.</translation></message>
<message numerus="yes"><source>%Ln issue(s)</source>
    <translation><numerusform>%Ln fynd</numerusform><numerusform>%Ln fynd</numerusform></translation></message>
<message><source>No issue</source>
    <translation>Inget fynd</translation></message>
<message><source>Neither finds what the other misses.</source>
    <translation>Ingen hittar något som den andra missar.</translation></message>
<message><source>with the shortest way that each check found</source>
    <translation>med kortaste vägen som varje kontroll fann</translation></message>
<message><source>Fitness by generation</source>
    <translation>Fitness per generation</translation></message>
<message><source>Pareto front</source>
    <translation>Paretofront</translation></message>
<message><source>Hardest tests</source>
    <translation>Svåraste testerna</translation></message>
<message><source>Qualities</source>
    <translation>Kvaliteter</translation></message>
<message><source>Choose one of the hardest tests.</source>
    <translation>Välj ett av de svåraste testerna.</translation></message>
<message><source>They are listed here when a search ends.</source>
    <translation>De listas här när en sökning är klar.</translation></message>
<message><source>Nothing searched yet</source>
    <translation>Inget är genomsökt än</translation></message>
<message><source>Press F5 to start.</source>
    <translation>Tryck F5 för att starta.</translation></message>
<message><source>Export the Chart…</source>
    <translation>Exportera diagrammet…</translation></message>
<message><source>All tests</source>
    <translation>Alla tester</translation></message>
<message><source>Evolve the hardest tests</source>
    <translation>Avla fram de svåraste testerna</translation></message>
<message><source>Breeds the environments and sequences that drive the agent's qualities furthest.</source>
    <translation>Avlar fram de miljöer och följder som driver agentens kvaliteter längst.</translation></message>
<message><source>In Design, give the agent a goal to maximize or minimize, or try the cleaning robot example.</source>
    <translation>Ge agenten ett mål att maximera eller minimera i Utforma, eller prova exemplet med städroboten.</translation></message>
<message><source>No test failed. Click a point to open it in Replay.</source>
    <translation>Inget test misslyckades. Klicka på en punkt för att öppna den i Repris.</translation></message>
<message><source>tests</source>
    <translation>tester</translation></message>
<message><source>time</source>
    <translation>tid</translation></message>
<message><source>Mean</source>
    <translation>Medel</translation></message>
<message><source>Best so far</source>
    <translation>Bäst hittills</translation></message>
<message><source>higher is harder</source>
    <translation>högre är svårare</translation></message>
<message><source>lower is harder</source>
    <translation>lägre är svårare</translation></message>
<message><source>Generation</source>
    <translation>Generation</translation></message>
<message><source>Tried</source>
    <translation>Provade</translation></message>
<message><source>Hardest</source>
    <translation>Svårast</translation></message>
<message><source>Click to open test %1 in Replay</source>
    <translation>Klicka för att öppna test %1 i Repris</translation></message>
<message><source>Shrunk failure</source>
    <translation>Krympt felfall</translation></message>
<message><source>Test %1</source>
    <translation>Test %1</translation></message>
<message numerus="yes"><source>The shortest way to a failure has %Ln step(s).</source>
    <translation><numerusform>Kortaste vägen till ett felfall har %Ln steg.</numerusform><numerusform>Kortaste vägen till ett felfall har %Ln steg.</numerusform></translation></message>
<message><source>The search was complete, and nothing failed.</source>
    <translation>Sökningen var fullständig, och inget misslyckades.</translation></message>
<message><source>Nothing fails in the model. What needs the target was not checked.</source>
    <translation>Inget misslyckas i modellen. Det som behöver testobjektet kontrollerades inte.</translation></message>
<message><source>Properties</source>
    <translation>Egenskaper</translation></message>
<message><source>Result</source>
    <translation>Resultat</translation></message>
<message><source>Kind</source>
    <translation>Slag</translation></message>
<message><source>Property</source>
    <translation>Egenskap</translation></message>
<message><source>New states by depth</source>
    <translation>Nya tillstånd per djup</translation></message>
<message><source>Choose a property that is violated, a goal or a dead end.</source>
    <translation>Välj en egenskap som bryts, ett mål eller en återvändsgränd.</translation></message>
<message><source>Steps from the reset</source>
    <translation>Steg från återställningen</translation></message>
<message><source>Check the model</source>
    <translation>Kontrollera modellen</translation></message>
<message><source>Enumerate on the code</source>
    <translation>Räkna upp på koden</translation></message>
<message><source>Visits every state that the agent's model can reach. It starts no target.</source>
    <translation>Besöker varje tillstånd som agentens modell kan nå. Inget testobjekt startas.</translation></message>
<message><source>Runs every sequence of commands against the target. With no depth, it leaves out those that reach a known state.</source>
    <translation>Kör varje följd av kommandon mot testobjektet. Utan djup utelämnas de som når ett känt tillstånd.</translation></message>
<message><source>states</source>
    <translation>tillstånd</translation></message>
<message><source>transitions</source>
    <translation>övergångar</translation></message>
<message><source>depth</source>
    <translation>djup</translation></message>
<message><source>memory</source>
    <translation>minne</translation></message>
<message><source>first failure</source>
    <translation>första felfall</translation></message>
<message><source>Needs the target</source>
    <translation>Behöver testobjektet</translation></message>
<message><source>Not broken</source>
    <translation>Inte bruten</translation></message>
<message><source>Invariant</source>
    <translation>Invariant</translation></message>
<message><source>Commitment</source>
    <translation>Åtagande</translation></message>
<message><source>Out of reach</source>
    <translation>Utom räckhåll</translation></message>
<message><source>Not reached</source>
    <translation>Inte nått</translation></message>
<message><source>Found</source>
    <translation>Hittad</translation></message>
<message><source>Never enabled</source>
    <translation>Aldrig tillgängligt</translation></message>
<message><source>Shortest way</source>
    <translation>Kortaste vägen</translation></message>
<message><source>Keep going</source>
    <translation>Fortsätt</translation></message>
<message><source>Every sequence</source>
    <translation>Varje följd</translation></message>
<message><source>NSGA-II</source>
    <translation>NSGA-II</translation></message>
<message><source>Population</source>
    <translation>Population</translation></message>
<message><source>Depth</source>
    <translation>Djup</translation></message>
<message><source>Seconds</source>
    <translation>Sekunder</translation></message>
<message><source>Megabytes</source>
    <translation>Megabyte</translation></message>
<message><source>Scope in steps</source>
    <translation>Omfång i steg</translation></message>
<message><source>Test steps</source>
    <translation>Teststeg</translation></message>
<message><source>Seconds a check</source>
    <translation>Sekunder per kontroll</translation></message>
<message><source>Go on after a failure, and collect those that differ</source>
    <translation>Fortsätt efter ett felfall, och samla de som skiljer sig</translation></message>
<message><source>Go on even from a state that was seen before, in case the code remembers more than the agent</source>
    <translation>Fortsätt även från ett redan sett tillstånd, ifall koden minns mer än agenten</translation></message>
<message><source>Other values for this page alone. The agent's file stays as it is.</source>
    <translation>Andra värden, bara för den här sidan. Agentens fil förblir som den är.</translation></message>
<message><source>Holds</source>
    <translation>Gäller</translation></message>
<message><source>Violated</source>
    <translation>Bryts</translation></message>
<message><source>What to do</source>
    <translation>Vad som ska göras</translation></message>
<message><source>Bridge</source>
    <translation>Brygga</translation></message>
<message><source>Evolve</source>
    <translation>Evolution</translation></message>
<message><source>Export as Promela…</source>
    <translation>Exportera som Promela…</translation></message>
<message><source>Export as DOT…</source>
    <translation>Exportera som DOT…</translation></message>
<message><source>Try every sequence, or breed the hardest</source>
    <translation>Prova varje följd, eller avla fram de svåraste</translation></message>
<message><source>Choose an agent above, or open the BDI example or the cleaning robot.</source>
    <translation>Välj en agent ovan, eller öppna BDI-exemplet eller städroboten.</translation></message>
<message><source>Show the examples</source>
    <translation>Visa exemplen</translation></message>
<message><source>Choose an agent</source>
    <translation>Välj en agent</translation></message>
<message><source>Show in Design</source>
    <translation>Visa i Utforma</translation></message>
<message><source>Start Evolving</source>
    <translation>Starta evolutionen</translation></message>
<message><source>Start Verifying</source>
    <translation>Starta verifieringen</translation></message>
<message><source>No steps to show</source>
    <translation>Inga steg att visa</translation></message>
<message><source>Plot</source>
    <translation>Diagram</translation></message>
<message><source>d MMM</source><comment>date format</comment>
    <translation>d MMM</translation></message>
<message><source>Bookmark This Step</source>
    <translation>Bokmärk det här steget</translation></message>
<message><source>Write a Note on This Step</source>
    <translation>Skriv en anteckning om steget</translation></message>
<message><source>Note</source>
    <translation>Anteckning</translation></message>
<message><source>Pick a step to note</source>
    <translation>Välj ett steg att anteckna om</translation></message>
<message><source>A note on step %1</source>
    <translation>En anteckning om steg %1</translation></message>
<message><source>Pair heat map</source>
    <translation>Värmekarta över par</translation></message>
<message><source>Cannot happen: no reachable state allows it</source>
    <translation>Kan inte hända: inget nåbart tillstånd tillåter det</translation></message>
<message><source>Never seen</source>
    <translation>Aldrig sett</translation></message>
<message><source>Before: %1. After: %2.</source>
    <translation>Före: %1. Efter: %2.</translation></message>
<message><source>Ran once, at step %1</source>
    <translation>Kördes en gång, i steg %1</translation></message>
<message><source>Ran %1 times, first at step %2 and last at step %3</source>
    <translation>Kördes %1 gånger, först i steg %2 och sist i steg %3</translation></message>
<message><source>%1, then %2</source>
    <translation>%1, sedan %2</translation></message>
<message><source>lost</source>
    <translation>förlorat</translation></message>
<message><source>new</source>
    <translation>nytt</translation></message>
<message><source>then … (scroll to zoom)</source>
    <translation>sedan … (rulla för att zooma)</translation></message>
<message><source>first …</source>
    <translation>först …</translation></message>
<message><source>rarer</source>
    <translation>mer sällan</translation></message>
<message><source>more common</source>
    <translation>oftare</translation></message>
<message><source>never seen</source>
    <translation>aldrig sett</translation></message>
<message><source>infeasible</source>
    <translation>omöjligt</translation></message>
<message><source>%1
was %2</source>
    <translation>%1
var %2</translation></message>
<message><source>not shown</source>
    <translation>visas inte</translation></message>
</context>
</TS>
