"""Which reader a file needs, by the end of its name."""

READERS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".xlsx": "workbook",
    ".xlsm": "workbook",
    ".ods": "workbook",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "webpage",
    ".htm": "webpage",
    ".txt": "plain",
    ".json": "foundry",
}

# What to do with a file that has no reader.
REMEDIES = {
    ".pdf": "Copy the tables from it, and paste them into a .txt file.",
    **dict.fromkeys(
        [".doc", ".docx", ".odt", ".rtf", ".pages"], "Save it as a web page, or as a .txt file."
    ),
    **dict.fromkeys([".xls", ".xlsb", ".numbers", ".fods"], "Save or export it as .xlsx."),
}
