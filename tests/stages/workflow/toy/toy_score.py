from damr.construct.settings import ConstructSettings


def run(job):
    print("<ran score>")
    job.write_metrics({"f1": job.settings("construct", ConstructSettings).threshold})
