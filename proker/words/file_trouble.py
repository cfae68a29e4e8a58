"""What went wrong with a file, in the player's language."""

import errno

from shared.errors import DeviceProblem, FileProblem, NotAFile, SeveralSpellings, TooLarge
from shared.saving.saved_file import NewerVersion

_CAUSES: dict[int | None, str] = {
    errno.EACCES: "l'accès est refusé",
    errno.EBUSY: "un autre programme s'en sert",
    errno.EDQUOT: "votre quota de disque est atteint",
    errno.EEXIST: "un fichier porte déjà ce nom",
    errno.EFBIG: "le fichier serait trop gros",
    errno.EIO: "le disque ne répond pas",
    errno.EISDIR: "c'est un dossier",
    errno.ELOOP: "des liens tournent en rond",
    errno.ENAMETOOLONG: "le nom est trop long",
    errno.ENOENT: "le fichier ou son dossier est introuvable",
    errno.ENOSPC: "le disque est plein",
    errno.ENOTDIR: "un fichier occupe la place du dossier",
    errno.EPERM: "l'opération est interdite",
    errno.EROFS: "le disque est en lecture seule",
}


def worded(problem: FileProblem, french: bool) -> str:
    if not french:
        return str(problem)
    match problem:
        case DeviceProblem(name=name, error_number=number):
            cause = _CAUSES.get(number, f"erreur {number} du système")
            return f"Impossible d'utiliser {name} : {cause}"
        case NotAFile(name=name, is_folder=is_folder):
            kind = "un dossier" if is_folder else "un périphérique ou un tube"
            return f"{name} est {kind}, pas un fichier"
        case TooLarge(name=name, limit=limit):
            size = f"{limit:,}".replace(",", " ")
            return f"{name} est trop gros : la limite est de {size} octets"
        case NewerVersion(name=name):
            return f"{name} vient d'une version plus récente, et reste tel quel"
        case SeveralSpellings(names=names):
            return f"{' et '.join(names)} sont là ensemble : n'en gardez qu'un sous ce nom"
    return f"Problème de fichier : {problem}"
